import { expect, test } from 'vitest';
import type { GameReview, JudgedMove, Seat } from '../protocol';
import { chancesOf, pathsOf } from './chances';

const SAID = { move: '', words: '', expert: [], expert_cards: [] };
const UNJUDGED = {
  seat: null,
  turn: null,
  chance: null,
  loss: null,
  grade: null,
  expert_words: null,
  expert_why: null,
  player: null,
};

function move(seat: Seat, chance: number): JudgedMove {
  const words = { expert_words: '', expert_why: '', player: '' };
  return { ...SAID, ...words, seat, turn: 1, chance, loss: 0, grade: 'best' };
}

const review: GameReview = {
  outcome: { winner: 1, reason: 'health' },
  rules: '',
  players: ['', ''],
  sims: 1,
  problem: null,
  costliest: [[], []],
  moves: [move(0, 0.25), { ...SAID, ...UNJUDGED }, move(1, 0.875)],
};

test('chances are turned to one side, and end at the result', () => {
  expect(chancesOf(review, 3, 0)).toEqual([0.25, null, 0.125, 0]);
  expect(chancesOf(review, 3, 1)).toEqual([0.75, null, 0.875, 1]);
});

test('a partial review and an unfinished game have no last point', () => {
  expect(chancesOf(review, 4, 0)).toEqual([0.25, null, 0.125, null, null]);
  expect(chancesOf({ ...review, outcome: null }, 3, 0).at(-1)).toBeNull();
});

test('no line is drawn across moves that were not judged', () => {
  expect(pathsOf([1, 0.5, null, 0.25, 0])).toEqual({
    line: 'M0,0.0L1,50.0M3,75.0L4,100.0',
    area: 'M0,50L0,0.0L1,50.0L1,50ZM3,50L3,75.0L4,100.0L4,50Z',
  });
});
