import { beforeEach, expect, test } from 'vitest';
import type { Lobby } from '../protocol';
import { recallChoices, tableFor } from './choices';

const decks = [{ name: 'A' }, { name: 'B' }, { name: 'C' }];
const lobby = {
  games: [
    { rules: 'tides', decks },
    { rules: 'dunes', decks },
  ],
  bots: [{ name: 'weak' }, { name: 'fair' }],
  levels: [{ name: 'fair' }],
  host_bots: [{ name: 'policy dunes', games: ['dunes'] }],
  default_bot: 'fair',
  default_clock: 45,
} as Lobby;

const VERSION_1 = `{"rules":"dunes","opponent":"bot","level":"weak",
  "decks":{"dunes":{"own":"C","bot":"A"}},"clocks":{"bot":60,"friend":0}}`;

beforeEach(() => localStorage.clear());

test("a link to the host's bot chooses a game that it plays", () => {
  const choices = recallChoices(lobby, '?bot=policy+dunes');
  expect([choices.rules, choices.level]).toEqual(['dunes', 'policy dunes']);
});

test.each([
  '{}',
  'not JSON',
  'null',
  '{"decks":{"tides":null},"clocks":7}',
  '{"rules":"gone","level":"gone","decks":{"tides":{"own":"gone"}}}',
])('the defaults stand in for %s', (stored) => {
  localStorage.setItem('duellum.choices.v1', stored);
  const table = { rules: 'tides', deck: 'A', clock: 0, bot: { level: 'fair', deck: 'B' } };
  expect(tableFor(recallChoices(lobby))).toEqual(table);
});

test('stored choices come back', () => {
  localStorage.setItem('duellum.choices.v1', VERSION_1);
  const table = { rules: 'dunes', deck: 'C', clock: 60, bot: { level: 'weak', deck: 'A' } };
  expect(tableFor(recallChoices(lobby))).toEqual(table);
});

test('the address outranks what is stored', () => {
  localStorage.setItem('duellum.choices.v1', VERSION_1);
  const choices = recallChoices(lobby, '?rules=tides&bot=fair');
  expect([choices.rules, choices.level]).toEqual(['tides', 'fair']);
});

test('a link chooses a saved deck for one game, and the opponent', () => {
  const choices = recallChoices(lobby, '?rules=dunes&deck=saved:x&opponent=friend');
  expect(tableFor(choices)).toEqual({ rules: 'dunes', deck: 'saved:x', clock: 45 });
  expect(choices.decks.tides.own).toBe('A');
});

test("a table for a friend has no bot, and the server's clock", () => {
  const table = tableFor({ ...recallChoices(lobby), opponent: 'friend' });
  expect(table).toEqual({ rules: 'tides', deck: 'A', clock: 45 });
});
