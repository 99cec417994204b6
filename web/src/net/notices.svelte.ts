// What the server tells this profile of its games, on whichever page it is.

import type { Notice } from '../protocol';
import { Connection } from './connection.svelte';

/** A notice that was put away stays away, until its game has moved on. */
export const keyOf = ({ table, kind, turn }: Notice): string => `${table} ${kind} ${turn}`;

export function headline({ kind, opponent, turn }: Notice): string {
  return {
    joined: `${opponent} has joined`,
    move: turn ? `Your move against ${opponent}` : `Your game against ${opponent} is ready`,
    rematch: `${opponent} wants a rematch`,
    asked: `You have asked ${opponent} for a rematch`,
  }[kind];
}

class Notices {
  #all = $state.raw<Notice[]>([]);
  #dismissed = $state.raw<string[]>([]);

  get shown(): Notice[] {
    return this.#all.filter((notice) => !this.#dismissed.includes(keyOf(notice)));
  }

  /** Gives the function that stops. `onchange` gets those notices that have only now come. */
  listen(token: string, onchange: (news: Notice[]) => void): () => void {
    const connection = new Connection({ type: 'listen', token });
    let known: string[] | undefined;
    connection.subscribe((message) => {
      if (message.type !== 'notices') return;
      const earlier = known;
      const keys = (known = message.notices.map(keyOf));
      this.#all = message.notices;
      this.#dismissed = this.#dismissed.filter((key) => keys.includes(key));
      if (earlier) onchange(message.notices.filter((notice) => !earlier.includes(keyOf(notice))));
    });
    return () => {
      connection.close();
      this.#all = [];
    };
  }

  dismiss(notice: Notice): void {
    this.#dismissed = [...this.#dismissed, keyOf(notice)];
  }
}

export const notices = new Notices();
