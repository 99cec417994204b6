import type { Seat } from '../protocol';

export type Grade =
  'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'missed win';

export interface JudgedMove {
  /** A phrase that can follow "chose to". */
  words: string;
  seat: Seat;
  /** 0 is the mulligan. */
  turn: number;
  /** The mover's, before the move. */
  chance: number;
  loss: number;
  grade: Grade;
  /** A phrase that can follow "would". */
  expert_words: string;
}

/** It no longer replays. */
interface UnjudgedMove {
  words: string;
  grade: null;
}

/** The result of the job that POST /api/replays/ID/review starts. */
export interface GameReview {
  outcome: { winner: Seat | null } | null;
  problem: string | null;
  /** By seat: indices in `moves`, the worst first. */
  costliest: [number[], number[]];
  /** Those reviewed so far. */
  moves: (JudgedMove | UnjudgedMove)[];
}
