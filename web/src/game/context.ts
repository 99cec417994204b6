// A page names its game once, and every card and word below follows that description.

import { createContext } from 'svelte';
import type { GameDescription } from '../protocol';

const [current, provide] = createContext<() => GameDescription | undefined>();

/** A page that is about no one game gives nothing. */
export const provideGame = provide;

/** For `$derived.by`, since a page may change its game. */
export function useGame(): () => GameDescription {
  const read = current();
  return () => {
    const game = read();
    if (!game) throw new Error('No game is provided here.');
    return game;
  };
}
