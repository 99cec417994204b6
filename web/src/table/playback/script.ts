// Turns events into beats: what to show and sound for each, and how long to dwell on it.

import type { sound } from '../../sound/sound.svelte';
import type { GameEvent, Seat } from '../../protocol';
import { pieceKey, playerKey, type Key } from '../keys';

export type Cue =
  | { kind: 'banner'; seat: Seat }
  | { kind: 'spotlight'; seat: Seat; card: string }
  | { kind: 'arrow'; from: Key; to: Key }
  | { kind: 'lunge'; from: Key; to: Key }
  | { kind: 'pulse'; at: Key }
  | { kind: 'number'; at: Key; text: string; tone: 'harm' | 'heal' | 'note' };

export type Sound = Parameters<typeof sound.play>[0];

export interface Beat {
  event?: GameEvent;
  cue?: Cue;
  sound?: Sound;
  /** Milliseconds until the next beat. */
  pause: number;
}

/** `attacker` is a card whose attack was declared before these events, and has yet to land. */
export function script(events: GameEvent[], viewer: Seat | null, attacker?: number | null): Beat[] {
  const beats: Beat[] = [];
  for (const [at, event] of events.entries()) {
    if (event.kind === 'attack') attacker = event.id as number;
    if (event.kind === 'turn') attacker = null;
    if (event.kind === 'damage' && attacker && event.id === attacker) {
      const cue = { kind: 'lunge', from: actor(event), to: target(event) } as const;
      beats.push({ cue, sound: 'attack', pause: 190 });
      attacker = null;
    }
    const beat = { event, pause: 0, ...staging(event, viewer) };
    beats.push(landsWith(event, events[at + 1]) ? { ...beat, pause: 0 } : beat);
  }
  // The enemy's card is seen to land before the next is played.
  return beats.some(({ cue }) => cue?.kind === 'spotlight') ? [...beats, { pause: 350 }] : beats;
}

/** Blows, deaths and bonuses that come in a run are shown as one. */
function landsWith(event: GameEvent, next: GameEvent | undefined): boolean {
  if (event.kind !== next?.kind) return false;
  if (event.kind === 'card') return event.from_zone === 'board' && next.from_zone === 'board';
  return ['damage', 'gain_health', 'change'].includes(event.kind);
}

function staging(event: GameEvent, viewer: Seat | null): Partial<Beat> {
  const amount = event.amount as number;
  // A player needs no time to take in what they have just chosen.
  const isOwn = event.seat === viewer;
  const note = (text: string, tone: 'harm' | 'heal' | 'note' = 'note', at = actor(event)) => ({
    cue: { kind: 'number', at, text, tone } as const,
    pause: 380,
  });
  switch (event.kind) {
    case 'turn':
      return {
        cue: { kind: 'banner', seat: event.seat as Seat },
        sound: isOwn ? 'turn' : undefined,
        pause: 700,
      };
    case 'card':
      return cardStaging(event, viewer);
    case 'attack':
    case 'target':
      return isOwn
        ? {}
        : { cue: { kind: 'arrow', from: actor(event), to: target(event) }, pause: 520 };
    case 'use':
    case 'trigger':
      return { cue: { kind: 'pulse', at: actor(event) }, pause: isOwn ? 180 : 380 };
    case 'damage':
      return {
        ...note(amount ? `−${amount}` : '0', amount ? 'harm' : 'note', target(event)),
        sound: 'hit',
      };
    case 'lose_health':
      return { ...note(`−${amount}`, 'harm'), sound: 'hit' };
    case 'gain_health':
      return { ...note(`+${amount}`, 'heal'), sound: 'heal' };
    case 'change':
      return changeText(event) ? note(changeText(event)) : {};
    case 'end':
      return { sound: viewer === null || event.winner === viewer ? 'win' : 'lose', pause: 600 };
    default: {
      const word = WORDS[event.kind];
      return word ? note(word) : {};
    }
  }
}

const WORDS: Record<string, string> = {
  block: 'Blocks',
  silence: 'Silenced',
  absorb: 'Absorbed',
  timeout: 'Out of time',
  empty_deck: 'Empty deck',
};

function cardStaging(event: GameEvent, viewer: Seat | null): Partial<Beat> {
  const seat = event.from_seat as Seat;
  const isOwn = seat === viewer;
  if (event.cause === 'play') {
    if (isOwn) return { sound: 'play', pause: 0 };
    return {
      cue: { kind: 'spotlight', seat, card: event.card as string },
      sound: 'play',
      pause: 1000,
    };
  }
  if (event.from_zone === 'board') return { sound: 'death', pause: 380 };
  if (event.cause === 'draw') return { sound: 'draw', pause: 200 };
  if (event.cause !== 'bank') return {};
  const cue = { kind: 'number', at: playerKey(seat), text: 'Banked', tone: 'note' } as const;
  return isOwn ? { sound: 'draw' } : { cue, sound: 'draw', pause: 500 };
}

function changeText(event: GameEvent): string {
  const signed = (value: unknown) =>
    Number(value) < 0 ? `−${-Number(value)}` : `+${Number(value)}`;
  if (event.attack || event.health) return `${signed(event.attack)}/${signed(event.health)}`;
  return (event.gains as string[]).join(', ');
}

const keyFor = (id: unknown, seat: unknown): Key =>
  typeof id === 'number' ? pieceKey(id) : playerKey(seat as Seat);
const actor = (event: GameEvent): Key => keyFor(event.id, event.seat);
const target = (event: GameEvent): Key => keyFor(event.target_id, event.target_seat);
