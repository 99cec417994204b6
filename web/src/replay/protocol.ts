import type { GameDescription } from '../game/description';
import type { CardSet, Rules } from '../protocol';
import type { Chapter } from '../table/playback/playback.svelte';

/** Whose secrets are shown. */
export type View = 'p1' | 'p2' | 'all';

/** The opening, or one move. */
export interface Frame extends Chapter {
  /** False where today's rules no longer reach it, so that it is drawn from events alone. */
  replays: boolean;
}

export interface Replay {
  rules: Rules;
  /** With the house rules that it was played under. */
  description: GameDescription;
  names: [string, string];
  /** Why the moves no longer replay. */
  problem: string | null;
  /** The opening, and then one for each move. */
  frames: Frame[];
}

/** GET /api/replays/ID?view=VIEW, which needs no profile. */
export interface ReplayResponse {
  card_set: CardSet;
  replay: Replay;
}

// GET /api/replays/ID/record and /api/replays/ID/scenario?move=N are files.
// POST /api/replays/ID/tables with `{ moves, seat, level }` gives the `{ id }` of a new table.
