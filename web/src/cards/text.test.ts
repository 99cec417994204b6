import { expect, test } from 'vitest';
import { explained, marked } from './text';

const starred = (line: string) =>
  marked(line)
    .map(({ text, bold }) => (bold ? `*${text}*` : text))
    .join('');

test.each([
  '*Armed*, *Battle Ready*. *Assault:* Draw a card.',
  '*Taunt*. The creature behind this has *Armor 12*.',
  '*Ability (2):* Give it *Deadly* this turn.',
  '*Active:* *Muster:* Gain 4 health.',
  'Create an Armored Drainpipe and an Assault Drone.',
  '<b>Not markup</b>',
])('%s', (line) => {
  expect(starred(line.replaceAll('*', ''))).toBe(line);
});

test('only whole terms are explained, once each, in the order of their use', () => {
  const glossary = { Armor: 'a', Drain: 'b', 'On play': 'c', Taunt: 'd' };
  expect(explained(['On play: Create a Drainpipe with Armor 1.', 'Armor 2'], glossary)).toEqual([
    ['On play', 'c'],
    ['Armor', 'a'],
  ]);
});
