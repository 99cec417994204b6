import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inspectable, inspection } from './inspect.svelte';

let card: HTMLElement;
let clicks: number;

function point(kind: string, pointerType: string, clientX = 0) {
  card.dispatchEvent(Object.assign(new MouseEvent(kind, { clientX }), { pointerType }));
}

beforeEach(() => {
  vi.useFakeTimers();
  card = document.createElement('button');
  clicks = 0;
  card.addEventListener('click', () => clicks++);
  inspectable(() => null)(card);
});

afterEach(() => vi.useRealTimers());

test('a hover shows the card until the pointer leaves', () => {
  point('pointerenter', 'mouse');
  vi.runAllTimers();
  expect(inspection.current?.anchor).toBe(card);
  point('pointerleave', 'mouse');
  expect(inspection.current).toBeNull();
});

test('a long press shows the card and is not a click, but the next tap is', () => {
  point('pointerdown', 'touch');
  vi.runAllTimers();
  expect(inspection.current?.anchor).toBe(card);
  point('pointerup', 'touch');
  card.click();
  expect([inspection.current, clicks]).toEqual([null, 0]);

  point('pointerdown', 'touch');
  point('pointerup', 'touch');
  card.click();
  vi.runAllTimers();
  expect([inspection.current, clicks]).toEqual([null, 1]);
});

test('a finger that drags shows nothing', () => {
  point('pointerdown', 'touch');
  point('pointermove', 'touch', 40);
  vi.runAllTimers();
  expect(inspection.current).toBeNull();
});
