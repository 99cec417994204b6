import { expect, test } from 'vitest';
import { editFor, stillFitting } from './completing';

const given = ['damage', 'draws'].map((text) => ({ start: 7, end: 8, text }));

test.each([
  ['Deal 2 d', ['damage', 'draws']],
  ['Deal 2 Da', ['damage']],
  ['Deal 2 damage ', []],
  ['Deal 3 d', []],
  ['Deal', []],
])('of the words given for "Deal 2 d", %j keeps %j', (typed, kept) => {
  expect(stillFitting(given, 'Deal 2 d', typed).map(({ text }) => text)).toEqual(kept);
});

test.each([
  ['Deal 2 da', 9, { start: 7, end: 9, text: 'damage ' }],
  ['Deal 2 dmg to it', 8, { start: 7, end: 10, text: 'damage' }],
  ['Deal 2 to it', 7, { start: 7, end: 7, text: 'damage ' }],
])('a choice in %j at %i takes the whole word, and no other', (text, caret, edit) => {
  expect(editFor(given[0], text, caret)).toEqual(edit);
});
