import { flushSync, mount, unmount } from 'svelte';
import { afterEach, expect, test, vi } from 'vitest';
import { faceOf } from '../cards/faces';
import { basicsOf } from '../learn/basics';
import Board from '../table/board/Board.svelte';
import { NO_CARDS, piece, position } from '../table/testing';
import type { GameDescription } from '../protocol';
import { keyword, TIDES } from './testing';

vi.mock('svelte/motion', () => ({ prefersReducedMotion: { current: true } }));
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe = vi.fn();
    unobserve = vi.fn();
  },
);
vi.stubGlobal('fetch', async (path: string) =>
  Response.json({ paths: path === '/api/icons/anchor' ? ['M1 2z'] : [] }),
);

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const labels = () => all('[aria-label]').map((element) => element.ariaLabel);

let shown: ReturnType<typeof mount> | undefined;
afterEach(() => {
  if (shown) void unmount(shown);
  shown = undefined;
});

function show(game: GameDescription, keywords: string[] = []) {
  const now = position();
  now.players[0].board = [
    { ...piece(1, game.board.kind === 'rows' ? 'r2' : '1'), keywords },
    piece(2, null),
  ];
  now.players[0].max_energy = 9;
  now.players[1].board = [];
  const sloop = { ...faceOf(NO_CARDS, 'Card 1'), type: 'ship', faction: 'Navy', health: 3 };
  const cardSet = { cards: { 'Card 1': sloop } };
  shown = mount(Board, {
    target: document.body,
    props: { position: now, scene: { game, cardSet, viewer: 0, names: ['Ada', 'Bo'] } },
  });
  flushSync();
}

const BOARDS = [TIDES.board, { kind: 'rows', slots: 3 }] as const;
const ECONOMIES = [{ kind: 'bank' }, { kind: 'mana', start: 2, growth: 3, most: 12 }] as const;

test.each(BOARDS.flatMap((board) => ECONOMIES.map((economy) => ({ board, economy }))))(
  'an invented game is drawn with $board.kind, $economy.kind and a Paragon',
  ({ board, economy }) => {
    const hasBank = economy.kind === 'bank';
    show({
      ...TIDES,
      board,
      economy,
      zones: { ...TIDES.zones, ...(hasBank && { bank: 'Bank' }) },
    });
    expect(all('.rows > .slot')).toHaveLength(board.kind === 'rows' ? 12 : 0);
    expect(all('.relic')).toHaveLength(1);
    expect(all('.line')).toHaveLength(board.kind === 'line' ? 2 : 0);
    expect(labels()).toContain(hasBank ? '3 of 5 wind' : '3 of 9 wind');
    expect(labels().includes('Your Bank, 5 cards')).toBe(hasBank);
    expect(labels()).toContain('Your Wrecks, 5 cards');
    expect(labels().join()).toContain('Your Admiral: Leader');
    expect(labels().join()).toContain('Card 1, ship, 2 attack, 3 health');
  },
);

test('it has its own look', () => {
  show(TIDES);
  const [arena, card] = [all('.stage')[0], all('[data-field] .card')[0]];
  expect(arena.dataset.theme).toBe('fantasy');
  expect(arena.style.getPropertyValue('--on-accent')).toBe('#001122');
  expect(card.style.getPropertyValue('--tint')).toBe('oklch(0.5 0.1 201)');
  expect(card.querySelector('[data-shape=arch]')).not.toBeNull();
});

test('every keyword has a badge, whether its icon is bundled, fetched, unknown or missing', async () => {
  const keywords = [...TIDES.keywords, keyword('Moored', { icon: 'anchor' })];
  show({ ...TIDES, keywords }, ['Escort', 'Hull 2', 'Sea (Deep)', 'Moored']);
  await vi.waitFor(() => expect(all('.badge path[d="M1 2z"]')).toHaveLength(1));
  expect(all('.badge').map((badge) => badge.textContent?.trim())).toEqual(['', 'H2', 'S', '']);
  expect(all('.face.guard')).toHaveLength(1);
});

test('its rules are told in its own words', () => {
  const told = basicsOf({ ...TIDES, economy: { kind: 'mana', start: 2, growth: 3, most: 12 } })
    .map(({ text }) => text)
    .join(' ');
  expect(told).toContain('2 wind on your first turn, and 3 more on each turn after, up to 12');
  expect(told).toContain('A ship may attack from the turn after it arrives');
  expect(told).toContain('An order acts once');
  expect(told).toContain('Damage heals');
  expect(told).not.toMatch(/Bank|strikes back|row/);
});
