import books from 'virtual:rulebooks';
import { expect, test } from 'vitest';
import { readRulebook } from './read-rulebook';
import { searched } from './rulebook';

const BOOK = readRulebook(`# Game

An introduction.

## Combat

| Rule | |
|---|---|
| L1, L2 | "Melee" can't reach \`r2\`: see [cover](x.md). |
| L12 | Ranged reaches everything. |

A last
word.
`);

test('a rulebook becomes chapters of plain text', () => {
  const entries = [
    { labels: ['L1', 'L2'], text: `"Melee" can't reach r2: see cover.` },
    { labels: ['L12'], text: 'Ranged reaches everything.' },
    { labels: [], text: 'A last word.' },
  ];
  expect(BOOK).toEqual([{ title: 'Combat', entries }]);
});

test('what the page could not show stops the build', () => {
  expect(() => readRulebook('## Combat\n\n- one\n')).toThrow('cannot show a list');
});

test.each([
  ['', 3],
  [' REACH ', 2],
  ['reach melee', 1],
  ['l1', 1],
  ['(', 0],
])('a search for "%s" finds %i', (query, count) => {
  expect(searched(BOOK, query).flatMap(({ entries }) => entries)).toHaveLength(count);
});

const { common = [], ...games } = books;

test.each(Object.keys(games))('every rule that %s cites is on its page', (rules) => {
  const entries = [...(games[rules] ?? []), ...common].flatMap((chapter) => chapter.entries);
  const cited = entries.flatMap(({ text }) => text.match(/\b[PLC]\d+\b/g) ?? []);
  expect(cited).not.toEqual([]);
  expect(entries.flatMap(({ labels }) => labels)).toEqual(expect.arrayContaining(cited));
});

test.each(Object.keys(games))('the usual words find their rules in %s', (rules) => {
  const book = [...(games[rules] ?? []), ...common];
  const found = (query: string) => searched(book, query).flatMap(({ entries }) => entries);
  for (const [query, words] of [
    ['arrived', 'attack once a turn'],
    ['resting', 'attack once a turn'],
    ['Summoning sick', 'attack once a turn'],
    ['the mulligan', 'may swap'],
    ['fatigue', 'empty deck'],
  ]) {
    expect(
      found(query)
        .map(({ text }) => text)
        .join(),
    ).toContain(words);
    expect(found(query).length).toBeLessThan(5);
  }
});
