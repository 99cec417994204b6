// Keeps the keyboard's focus where the next press is likely to be.

import { centreOf, elementOf } from '../elements';
import { BANK, END, NO, type Key } from '../keys';
import type { Controls } from '../moves/controls.svelte';
import { neighbour } from './arrows';

export function moveFocus(controls: Controls, arrow: string): void {
  const stops = [...document.querySelectorAll<HTMLElement>('button[data-key], [data-stop]')]
    .filter(
      ({ dataset }) =>
        !controls.isChoosing || controls.next.has(dataset.key ?? '') || 'stop' in dataset,
    )
    .filter((element) => !element.closest('[inert]'))
    .map((element) => ({ element, ...centreOf(element) }));
  const from = stops.find((stop) => stop.element === document.activeElement);
  neighbour(stops, from, arrow)?.element.focus();
}

/** The hint if there is one, and last of all whatever gives something up. */
export function focusNextStep(controls: Controls): void {
  const rank = (key: Key) =>
    controls.hinted.includes(key)
      ? -1
      : [BANK, NO, END].indexOf(key) + (controls.glow(key) === 'bankable' ? 1.5 : 1);
  const [best] = [...controls.next.keys()].sort((a, b) => rank(a) - rank(b));
  if (best) elementOf(best)?.focus();
}
