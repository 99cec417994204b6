import { expect, test } from 'vitest';
import { TIDES } from '../game/testing';
import type { CardFace, Piece } from '../protocol';
import { faceOf, spoken } from './faces';
import { notesOn } from './notes';

const cardSet = { cards: {} };
const face: CardFace = {
  ...faceOf(cardSet, 'Guard'),
  type: 'ship',
  cost: 3,
  attack: 2,
  health: 4,
  text: 'Launch: Draw a card.',
};
const piece: Piece = {
  id: 1,
  name: 'Guard',
  type: 'ship',
  place: '1',
  host: null,
  attack: 3,
  health: 1,
  max_health: 4,
  printed: [2, 4],
  keywords: ['Escort'],
  counters: 0,
  resting: false,
  silenced: true,
  granted: [],
};

test('any name has a face', () => {
  expect(faceOf(cardSet, 'constructor')).toMatchObject({ name: 'constructor', icon: [] });
});

test('a card is spoken with only the numbers that it shows', () => {
  expect(spoken(TIDES, face)).toBe('Guard, ship, cost 3, 2 attack, 4 health. Launch: Draw a card.');
  expect(spoken(TIDES, { ...face, type: 'buoy', text: '' })).toBe('Guard, buoy, cost 3, 4 health.');
  expect(spoken(TIDES, { ...face, type: 'captain', health: 0, text: '' })).toBe('Guard, Admiral.');
});

test('a piece is spoken as it now is', () => {
  expect(spoken(TIDES, face, piece)).toBe(
    'Guard, ship, 3 attack, 1 of 4 health, Escort, silenced.',
  );
});

test('notes give its state, its Upgrades and the keywords that still count', () => {
  const plate = faceOf(cardSet, 'Plate');
  const notes = notesOn({ face, game: TIDES, piece, upgrades: [plate, plate] });
  const titles = notes.map(({ title }) => title);
  expect(titles).toEqual(['Damaged', 'Changed', 'Silenced', 'Plate ×2', 'Escort']);
});
