import { beforeEach, expect, test } from 'vitest';
import type { Lobby } from '../protocol';
import { recallChoices, tableFor } from './choices';

const decks = [{ name: 'A' }, { name: 'B' }, { name: 'C' }];
const lobby = {
  games: [
    { rules: 'parallel', decks },
    { rules: 'lanes', decks },
  ],
  bots: [{ name: 'weak' }, { name: 'fair' }],
  host_bots: [{ name: 'policy lanes', games: ['lanes'] }],
  default_bot: 'fair',
  default_clock: 45,
} as Lobby;

const VERSION_1 = `{"rules":"lanes","opponent":"bot","level":"weak",
  "decks":{"lanes":{"own":"C","bot":"A"}},"clocks":{"bot":60,"friend":0}}`;

beforeEach(() => localStorage.clear());

test("a link to the host's bot chooses a game that it plays", () => {
  const choices = recallChoices(lobby, '?bot=policy+lanes');
  expect([choices.rules, choices.level]).toEqual(['lanes', 'policy lanes']);
});

test.each([
  '{}',
  'not JSON',
  'null',
  '{"decks":{"parallel":null},"clocks":7}',
  '{"rules":"gone","level":"gone","decks":{"parallel":{"own":"gone"}}}',
])('the defaults stand in for %s', (stored) => {
  localStorage.setItem('duellum.choices.v1', stored);
  const table = { rules: 'parallel', deck: 'A', clock: 0, bot: { level: 'fair', deck: 'B' } };
  expect(tableFor(recallChoices(lobby))).toEqual(table);
});

test('stored choices come back', () => {
  localStorage.setItem('duellum.choices.v1', VERSION_1);
  const table = { rules: 'lanes', deck: 'C', clock: 60, bot: { level: 'weak', deck: 'A' } };
  expect(tableFor(recallChoices(lobby))).toEqual(table);
});

test('the address outranks what is stored', () => {
  localStorage.setItem('duellum.choices.v1', VERSION_1);
  const choices = recallChoices(lobby, '?rules=parallel&bot=fair');
  expect([choices.rules, choices.level]).toEqual(['parallel', 'fair']);
});

test('a link chooses a saved deck for one game, and the opponent', () => {
  const choices = recallChoices(lobby, '?rules=lanes&deck=saved:x&opponent=friend');
  expect(tableFor(choices)).toEqual({ rules: 'lanes', deck: 'saved:x', clock: 45 });
  expect(choices.decks.parallel.own).toBe('A');
});

test("a table for a friend has no bot, and the server's clock", () => {
  const table = tableFor({ ...recallChoices(lobby), opponent: 'friend' });
  expect(table).toEqual({ rules: 'parallel', deck: 'A', clock: 45 });
});
