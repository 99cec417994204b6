// Finding keys on the screen.

import type { Key } from './keys';

export interface Point {
  x: number;
  y: number;
}

export function elementOf(key: Key): HTMLElement | null {
  return document.querySelector<HTMLElement>(`[data-key="${key}"]`);
}

export function keyAround(target: EventTarget | null): Key | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest<HTMLElement>('[data-key]')?.dataset.key;
}

export function centreOf(element: Element): Point {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function pointOf(key: Key): Point | undefined {
  const element = elementOf(key);
  return element ? centreOf(element) : undefined;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Where a line from the element's centre to the point leaves the element. */
export function edgeOf(element: Element, toward: Point): Point {
  const { width, height } = element.getBoundingClientRect();
  const { x, y } = centreOf(element);
  const [across, down] = [toward.x - x, toward.y - y];
  const share = Math.min(1, width / 2 / Math.abs(across), height / 2 / Math.abs(down));
  return { x: x + across * share, y: y + down * share };
}
