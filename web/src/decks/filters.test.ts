import { expect, test } from 'vitest';
import { faceOf } from '../cards/faces';
import { type Filter, indexed, matching, noFilter, optionsFor } from './filters';

const blank = faceOf({ cards: {} }, '');
const CARDS = indexed(
  [
    { ...blank, name: 'Titan', cost: 9, type: 'melee', rarity: 'rare', text: 'Armor 2. Taunt.' },
    { ...blank, name: 'Armorer', cost: 2, type: 'melee', rarity: 'uncommon', faction: 'Hill' },
    { ...blank, name: 'Zoë’s Wish', type: 'spell', rarity: 'common', text: 'Draw a card.' },
  ],
  { Armor: '', Taunt: '', Drain: '' },
);

test.each<[Partial<Filter>, string[]]>([
  [{}, ['Zoë’s Wish', 'Armorer', 'Titan']],
  [{ words: "  DRAW zoe's " }, ['Zoë’s Wish']],
  [{ words: 'armor' }, ['Armorer', 'Titan']],
  [{ keyword: 'Armor' }, ['Titan']],
  [{ costs: [0, 7] }, ['Zoë’s Wish', 'Titan']],
  [{ type: 'melee', faction: 'Hill' }, ['Armorer']],
  [{ type: 'spell', rarity: 'rare' }, []],
])('%j finds %j', (filter, names) => {
  expect(matching(CARDS, { ...noFilter(), ...filter }).map(({ name }) => name)).toEqual(names);
});

test('only what some card has is offered', () => {
  expect(optionsFor('keyword', CARDS)).toEqual(['Armor', 'Taunt']);
  expect(optionsFor('rarity', CARDS)).toEqual(['common', 'uncommon', 'rare']);
});
