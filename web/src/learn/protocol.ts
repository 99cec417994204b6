import type { ClientMessage, State } from '../protocol';

/** GET /api/lessons/RULES gives these in order, and GET /api/lessons/RULES/cards their CardSet. */
export interface LessonInfo {
  id: string;
  name: string;
}

/** An index in a State's `moves` or, in the mulligan, the indices of the cards to swap. */
export type Answer = number | number[];

/** POST /api/lessons/RULES/ID gives a Reply, or to a question the ServerMessage that answers it. */
export interface Turn {
  /** All that have been accepted so far. */
  moves: Answer[];
  move?: Answer;
  question?: Extract<ClientMessage, { type: 'preview' | 'why' }>;
}

export interface Reply {
  state: State & Required<Pick<State, 'description'>>;
  /** The move was not what the lesson wants, and changed nothing. */
  refused: boolean;
  coaching: {
    stage: 'task' | 'stuck' | 'done';
    say: string;
    /** Empty unless this is a puzzle. */
    hint: string;
    lit: Answer[];
  };
}
