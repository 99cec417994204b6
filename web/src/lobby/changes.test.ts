import { expect, test } from 'vitest';
import type { CardFace, CardSet } from '../protocol';
import { changesIn } from './changes';

const card = (name: string, cost: number) => ({ name, cost }) as CardFace;
const setOf = (...faces: CardFace[]): CardSet => ({
  cards: Object.fromEntries(faces.map((face) => [face.name, face])),
});

test('new and replaced cards are changes, and the rest are not', () => {
  const server = setOf(card('Same', 1), card('Ogre', 4));
  const table = setOf(card('Same', 1), card('Ogre', 3), card('constructor', 2));
  expect(changesIn(table, server)).toEqual([
    { face: card('constructor', 2) },
    { face: card('Ogre', 3), original: card('Ogre', 4) },
  ]);
});
