import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Frame, Position } from '../protocol';
import { pathTo, readBookmark } from './address';
import { Replayer } from './replayer.svelte';

const frames = [0, 0, 1, 1, 1, 2, 2].map((turn): Frame => {
  return { position: { turn } as Position, events: [], log: [], replays: true };
});

function replayer(at: number) {
  return new Replayer(frames, at, {
    cardSet: { cards: {} },
    viewer: null,
    play: () => {},
    isInstant: () => false,
    jump: (change) => change(),
  });
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('it steps by turn, and stops at either end', () => {
  const shown = replayer(3);
  const after = (step: 'nextTurn' | 'previousTurn') => (shown[step](), shown.at);
  expect([1, 2, 3].map(() => after('previousTurn'))).toEqual([2, 0, 0]);
  expect([1, 2, 3, 4].map(() => after('nextTurn'))).toEqual([2, 5, 6, 6]);
  shown.step();
  expect([shown.at, shown.playback.position.turn]).toEqual([6, 2]);
});

test('it plays to the end, starts again from there, and pauses for a seek', () => {
  const shown = replayer(4);
  shown.toggle();
  vi.advanceTimersByTime(5000);
  expect([shown.at, shown.playing]).toEqual([6, false]);
  shown.toggle();
  expect([shown.at, shown.playing]).toEqual([0, true]);
  shown.seek(2);
  vi.advanceTimersByTime(5000);
  expect([shown.at, shown.playing]).toEqual([2, false]);
});

test('a link holds the move and the view, and a mangled one still opens', () => {
  const bookmark = { move: 12, view: 'p2', review: true } as const;
  expect(readBookmark(pathTo('x', bookmark).split('?')[1])).toEqual(bookmark);
  expect(readBookmark('?move=-x&view=me')).toEqual({ move: 0, view: 'all', review: false });
  expect(replayer(readBookmark('?move=1e999').move).at).toBe(6);
});
