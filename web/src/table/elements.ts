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

/** The middle of the element's edge that faces the point. Cards stand in rows, so seldom a side. */
export function edgeOf(element: Element, toward: Point): Point {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const { x, y } = centreOf(element);
  if (toward.y < top) return { x, y: top };
  if (toward.y > bottom) return { x, y: bottom };
  return { x: Math.max(left, Math.min(toward.x, right)), y };
}
