// The board knows no rules. A guide tells it what to light up.

import { getContext, setContext } from 'svelte';
import type { Preview, Seat } from '../../protocol';
import type { Key } from '../keys';
import type { Scene } from '../scene';

export type Glow = 'ready' | 'bankable' | 'picked' | 'target' | 'victim' | 'blocker';

export interface Forecast extends Preview {
  words: string;
  isOwnAttack: boolean;
  isAttackerHurt: boolean;
}

export interface Guide {
  glow(key: Key): Glow | undefined;
  forecast(key: Key): Forecast | undefined;
  readonly hinted: readonly Key[];
  readonly aim: Key | undefined;
  /** The places that may be chosen, on the side of `placingSeat`. */
  readonly places: string[];
  readonly placingSeat: Seat | undefined;
  /** A card that has been given a place, and still needs a target. */
  readonly placed: { place: string; name: string } | undefined;
}

export interface BoardContext {
  scene: Scene;
  /** A board that is only watched has none. */
  guide?: Guide;
  /** Whether some advice speaks of it. */
  isPointed(key: Key): boolean;
}

const BOARD = Symbol('board');

export const provideBoard = (context: BoardContext): BoardContext => setContext(BOARD, context);
export const useBoard = (): BoardContext => getContext(BOARD);
