import { expect, test } from 'vitest';
import type { CardFace, Piece } from '../protocol';
import { faceOf, spoken } from './faces';
import { notesOn } from './notes';

const cardSet = { cards: {}, keywords: { Defender: 'Can block.', Muster: 'When played.' } };
const face: CardFace = {
  ...faceOf(cardSet, 'Guard'),
  type: 'unit',
  cost: 3,
  attack: 2,
  health: 4,
  text: 'Muster: Draw a card.',
};
const piece: Piece = {
  id: 1,
  name: 'Guard',
  type: 'unit',
  place: '1',
  host: null,
  attack: 3,
  health: 1,
  max_health: 4,
  printed: [2, 4],
  keywords: ['Defender'],
  counters: 0,
  resting: false,
  silenced: true,
  granted: [],
};

test('any name has a face', () => {
  expect(faceOf(cardSet, 'constructor')).toMatchObject({ name: 'constructor', icon: [] });
});

test('a card is spoken with only the numbers that it shows', () => {
  expect(spoken(face)).toBe('Guard, unit, cost 3, 2 attack, 4 health. Muster: Draw a card.');
  expect(spoken({ ...face, type: 'artifact', text: '' })).toBe(
    'Guard, artifact, cost 3, 4 health.',
  );
  expect(spoken({ ...face, type: 'paragon', health: 0, text: '' })).toBe('Guard, paragon.');
});

test('a piece is spoken as it now is', () => {
  expect(spoken(face, piece)).toBe('Guard, unit, 3 attack, 1 of 4 health, Defender, silenced.');
});

test('notes give its state, its Upgrades and the keywords that still count', () => {
  const plate = faceOf(cardSet, 'Plate');
  const notes = notesOn({ face, rules: 'parallel', cardSet, piece, upgrades: [plate, plate] });
  const titles = notes.map(({ title }) => title);
  expect(titles).toEqual(['Damaged', 'Changed', 'Silenced', 'Plate ×2', 'Defender']);
});
