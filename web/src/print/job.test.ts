import { expect, test } from 'vitest';
import { faceOf } from '../cards/faces';
import { TIDES } from '../game/testing';
import type { CardFace, CardSet, DeckInfo } from '../protocol';
import { deckJob } from './job';

const face = (name: string, text = '', rarity = 'common'): [string, CardFace] => [
  name,
  { ...faceOf({ cards: {} }, name), text, rarity },
];
const SET: CardSet = {
  cards: Object.fromEntries([
    face('Chief', 'Muster: Create two Sentries.'),
    face('Caller', 'Create three 1/1 wolves. Draw a card from the Ratchet.'),
    face('Sentry', '', 'token'),
    face('Wolf', 'Aftermath: Create a Bolt-On Fang.', 'token'),
    face('Bolt-On Fang', 'Aftermath: Create a Wolf.', 'token'),
    face('Rat', '', 'token'),
    face('Dinghy', '', 'token'),
  ]),
};
const names = (faces: CardFace[]) => faces.map(({ name }) => name);

test('a deck prints its Paragon, every copy, and just the tokens that it needs', () => {
  const deck = { name: 'Pack', paragon: 'Chief', cards: { Caller: 2, Gone: 3 } };
  const job = deckJob(deck as unknown as DeckInfo, TIDES, SET);
  expect(names(job.cards)).toEqual(['Chief', 'Caller', 'Caller']);
  expect(names(job.tokens)).toEqual(['Sentry', 'Wolf', 'Bolt-On Fang']);
  expect(names(job.extras)).toEqual(['Dinghy']);
  expect(job.missing).toEqual(['Gone']);
});
