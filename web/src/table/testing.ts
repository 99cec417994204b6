// A position for tests, with a move of every shape that the server can offer.

import type { CardSet, Decision, Offer, Piece, Pile, Player, Position, Spot } from '../protocol';

export const NO_CARDS: CardSet = { cards: {} };

export const hand = (index: number): Spot => ({ zone: 'hand', seat: 0, index });
export const onBoard = (id: number): Spot => ({ zone: 'board', id });

export function piece(id: number, place: string | null, host: number | null = null): Piece {
  const stats = { attack: 2, health: 3, max_health: 3, counters: 0 };
  const states = { keywords: [], granted: [], resting: false, silenced: false };
  return {
    id,
    name: `Card ${id}`,
    type: 'unit',
    place,
    host,
    printed: [2, 3],
    ...stats,
    ...states,
  };
}

function player(board: Piece[]): Player {
  const pile = (): Pile => ({ size: 5, cards: [...'ABCDE'].map((name) => ({ name })) });
  return {
    ...{ health: 30, max_health: 30, energy: 3, max_energy: 3, granted: [] },
    ...{ has_banked: false, has_singularity: true, board },
    paragon: { name: 'Leader', cost: 3, waits: true },
    piles: { hand: pile(), deck: pile(), discard: pile(), bank: pile(), singularity: pile() },
  };
}

export function position(decision?: Decision['kind']): Position {
  const own = [piece(1, '1'), piece(2, '2'), piece(3, null), piece(4, null, 1)];
  const enemy = [piece(7, '1'), piece(8, '2'), piece(9, null, 7)];
  const asked = { seat: 0, card: null, target: null } as const;
  return {
    ...{ turn: 5, active: 0, to_move: 0, first_player: 0, outcome: null },
    players: [player(own), player(enemy)],
    decision: decision ? { ...asked, kind: decision, texts: ['Draw.', 'Heal.'] } : null,
  };
}

const ENEMY: Spot = { zone: 'player', seat: 1 };
const PARAGON: Spot = { zone: 'paragon', seat: 0 };
const WASTED: Spot = { zone: 'discard', seat: 0, index: 1 };

export const TURN: Offer[] = [
  { kind: 'play', source: hand(0), place: '1' },
  { kind: 'play', source: hand(0), place: '3' },
  { kind: 'play', source: hand(1), place: '1', target: onBoard(7) },
  { kind: 'play', source: hand(1), place: '1', target: WASTED },
  { kind: 'play', source: hand(1), place: '2' },
  { kind: 'play', source: hand(2) },
  { kind: 'play', source: hand(3), target: onBoard(1) },
  { kind: 'play', source: hand(3), target: onBoard(9) },
  { kind: 'play', source: hand(3), target: { zone: 'player', seat: 0 } },
  { kind: 'play', source: hand(4), target: WASTED },
  { kind: 'play', source: PARAGON, place: '2' },
  { kind: 'use', source: PARAGON, number: 1 },
  { kind: 'use', source: onBoard(1), number: 1, target: onBoard(1) },
  { kind: 'use', source: onBoard(1), number: 1, target: onBoard(7) },
  { kind: 'use', source: onBoard(1), number: 2 },
  { kind: 'use', source: onBoard(3), number: 1, target: ENEMY },
  { kind: 'use', source: onBoard(4), number: 1 },
  { kind: 'attack', source: onBoard(1), target: onBoard(7) },
  { kind: 'attack', source: onBoard(1), target: ENEMY },
  { kind: 'bank', source: hand(0) },
  { kind: 'bank', source: hand(2) },
  { kind: 'bank', source: hand(4) },
  { kind: 'end' },
];

const choose = (target: Spot): Offer => ({ kind: 'choose', target });
const DECLINE: Offer = { kind: 'choose', answer: false };

export const DECISIONS: Partial<Record<Decision['kind'], Offer[]>> = {
  block: [{ kind: 'block', source: onBoard(2) }, { kind: 'block' }],
  target: [choose(onBoard(8)), choose(onBoard(9)), choose(ENEMY), choose(WASTED), DECLINE],
  card: [
    choose(hand(2)),
    choose({ zone: 'hand', seat: 1, index: 0 }),
    choose({ zone: 'deck', seat: 0, index: 4 }),
    choose({ zone: 'bank', seat: 0, index: 0 }),
    choose({ zone: 'singularity', seat: 0, index: 3 }),
  ],
  place: [{ kind: 'choose', place: '3' }],
  option: [1, 2].map((number) => ({ kind: 'choose', number })),
  may: [{ kind: 'choose', answer: true }, DECLINE],
  salvage: [choose(onBoard(2)), DECLINE],
};
