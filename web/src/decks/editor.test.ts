import { afterEach, expect, test, vi } from 'vitest';
import { ApiError } from '../net/api';
import { applied, replacement, shuffled } from './draft';
import { Editor } from './editor.svelte';
import type { Changes, OpenDeck } from '../protocol';

function setUp() {
  const server = {
    deck: {
      name: 'Mine',
      paragon: null,
      cards: { Ox: 1 },
      allowed: { Ox: 2, Hen: 2, constructor: 1, Foreign: 0 },
    } as unknown as OpenDeck,
    failure: null as ApiError | null,
    received: [] as (Changes | undefined)[],
  };
  const editor = new Editor(server.deck, async (changes) => {
    await Promise.resolve();
    if (server.failure) throw server.failure;
    server.received.push(changes);
    return (server.deck = applied(server.deck, changes ?? {}));
  });
  return { server, editor };
}

afterEach(() => vi.useRealTimers());

test('changes show at once, and those made during a save go together', async () => {
  const { server, editor } = setUp();
  editor.add('Hen');
  editor.add('constructor');
  editor.remove('Ox');
  expect([editor.deck.cards, editor.isSaved]).toEqual([{ Hen: 1, constructor: 1 }, false]);
  await editor.settle();
  expect(server.received).toHaveLength(2);
  expect(server.received[0]).toEqual({ cards: { Hen: 1 } });
  expect(server.received[1]).toEqual({ cards: { constructor: 1, Ox: 0 } });
  expect(editor.isSaved).toBe(true);
});

test('a copy too many is refused, with the reason', () => {
  const { editor } = setUp();
  editor.add('Ox');
  editor.add('Ox');
  expect(editor.refusal).toBe('A deck may have only 2 of Ox.');
  editor.add('Foreign');
  expect(editor.deck.cards).toEqual({ Ox: 2 });
});

test("undo takes back a whole import, and leaves another tab's change", async () => {
  const { server, editor } = setUp();
  editor.edit(replacement(editor.deck, { ...editor.deck, paragon: 'Queen', cards: { Hen: 2 } }));
  await editor.settle();
  server.deck = applied(server.deck, { cards: { Yak: 1 } });
  await editor.refresh();
  expect(editor.deck.cards).toEqual({ Hen: 2, Yak: 1 });
  editor.undo();
  await editor.settle();
  expect([server.deck.paragon, server.deck.cards]).toEqual([null, { Ox: 1, Yak: 1 }]);
});

test('changes outlast a server that is down, and the later one wins', async () => {
  vi.useFakeTimers();
  const { server, editor } = setUp();
  server.failure = new ApiError('Down.', 0);
  editor.add('Hen');
  await vi.advanceTimersByTimeAsync(5000);
  editor.add('Hen');
  expect([editor.trouble, editor.isSaved]).toEqual(['offline', false]);
  server.failure = null;
  await vi.advanceTimersByTimeAsync(5000);
  expect([editor.trouble, server.deck.cards]).toEqual([null, { Ox: 1, Hen: 2 }]);
});

test('a refused change is taken back, but a deleted deck keeps its changes', async () => {
  const { server, editor } = setUp();
  server.failure = new ApiError('Too many.', 400);
  editor.add('Hen');
  await editor.settle();
  expect([editor.refusal, editor.deck.cards]).toEqual(['Too many.', { Ox: 1 }]);
  server.failure = new ApiError('Gone.', 404);
  editor.add('Hen');
  await editor.settle();
  expect([editor.trouble, editor.deck.cards]).toEqual(['deleted', { Ox: 1, Hen: 1 }]);
});

test('each copy is shuffled by itself', () => {
  const chances = [0.9, 0.1, 0.5];
  const deck = { name: '', plan: '', paragon: 'Queen', cards: { Ox: 2, Hen: 1 } };
  expect(shuffled(deck, () => chances.shift() ?? 0)).toEqual(['Ox', 'Hen', 'Ox']);
});
