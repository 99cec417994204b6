import type { Rules, Seat } from '../protocol';

/** GET /api/history?page=N, from 1. With no profile, the lists are empty. */
export interface History {
  games: FinishedGame[];
  total: number;
  page_size: number;
  records: OpenedRecord[];
  most_records: number;
  most_bytes: number;
}

interface Listed {
  id: string;
  rules: Rules;
  turns: number;
  date: string;
}

export interface FinishedGame extends Listed {
  seat: Seat;
  opponent: string;
  deck: string;
  /** It began in the middle of another game. */
  played_on: boolean;
  outcome: { winner: Seat | null; reason: string };
}

/** POST /api/replays with a record's file gives its `{ id }`. DELETE /api/replays/ID drops it. */
export interface OpenedRecord extends Listed {
  players: [string, string];
  outcome: { winner: Seat | null } | null;
}
