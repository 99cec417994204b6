import type { DeckInfo, Rules } from '../protocol';

/** What a player decides about a deck. */
export type Draft = Pick<DeckInfo, 'name' | 'plan' | 'paragon' | 'cards'>;

/**
 * The body of PATCH /api/decks/ID, and with `rules`, of POST /api/decks. What is left out stays as
 * it is, and that goes for each card: `cards` has the new count of those that change.
 */
export type Changes = Partial<Draft>;

/** GET /api/decks gives them all, the latest changed first. DELETE /api/decks/ID removes one. */
export interface SavedDeck extends DeckInfo {
  id: string;
  rules: Rules;
  /** Why it cannot be played. */
  problems: string[];
  /** The cards that the problems are about. */
  at_fault: string[];
  /** It holds a card from the profile's workshop. */
  custom: boolean;
}

/** The answer to GET and PATCH /api/decks/ID, POST /api/decks and POST /api/decks/around. */
export interface OpenDeck extends SavedDeck {
  /** For a name that no card has, the one that may be meant. */
  suggestions: Record<string, string>;
  /** How many cards it must have. */
  size: number;
  /** The opening hands of the first player and the second. */
  hands: [number, number];
  paragons: string[];
  /** For every card that decks are made of, the copies that this one may have. */
  allowed: Record<string, number>;
  text: string;
  code: string;
}

/** POST /api/decks/reading?rules=R[&file=NAME], whose body is a list or a code. It saves nothing. */
export interface Reading {
  /** R, unless the list is plainly for another game. */
  rules: Rules;
  /** Null if nothing could be read. */
  deck: Draft | null;
  problems: string[];
}

/** POST /api/decks/ID/trial with `{ bot, games }` starts a job that has this result. */
export interface Trial {
  bot: string;
  overall: Score;
  starters: (Score & { name: string })[];
}

export interface Score {
  /** Those that reached an end. */
  games: number;
  wins: number;
  draws: number;
  failed: number;
  rate: number;
  low: number;
  high: number;
}

/** The server's limits, for the fields in which these are typed. */
export const NAME_LENGTH = 60;
export const PLAN_LENGTH = 200;
