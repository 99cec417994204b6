// What the server and the client say to each other. `make protocol` generates it from the server.

import type * as wire from './protocol.generated';

export type * from './protocol.generated';

/** A game's id. */
export type Rules = string;
export type JobState<Result> = Omit<wire.JobStateAny, 'result'> & { result: Result | null };
/** Whose secrets a replay shows. */
export type View = 'p1' | 'p2' | 'all';
/** What the rules do with a type of card, under whichever name. */
export type Role = wire.CardType['role'];
export type Span = Pick<wire.Completion, 'start' | 'end'>;
