import { expect, test } from 'vitest';
import { TIDES } from '../game/testing';
import { explained, marked } from './text';

const starred = (line: string) =>
  marked(TIDES, line)
    .map(({ text, bold }) => (bold ? `*${text}*` : text))
    .join('');

test.each([
  '*Escort*, *Sea (Deep)*. *Launch:* Draw a card.',
  '*Escort*. The ship behind this has *Hull 12*.',
  '*Signal (2):* Give it *Escort* this turn.',
  '*Active:* *Launch:* Gain 4 health.',
  'Create an Escorted Hull and a Launch Ramp.',
  'Taunt is no keyword of this game.',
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
