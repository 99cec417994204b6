import { flushSync } from 'svelte';
import { backOut, cubicIn } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';

let isJumping = false;

export const timed = (milliseconds: number): number =>
  isJumping || prefersReducedMotion.current ? 0 : milliseconds;

/** Makes a change that the board shows at once, with no card arriving or leaving. */
export function jump(change: () => void): void {
  isJumping = true;
  flushSync(change);
  // Svelte starts some transitions a moment after the change.
  requestAnimationFrame(() => (isJumping = false));
}

/** A card is put down from above. */
export const land: (node: Element) => TransitionConfig = () => ({
  duration: timed(320),
  easing: backOut,
  css: (t, u) => `opacity: ${Math.min(1, 2 * t)}; transform: scale(${1 + 0.5 * u})`,
});

/** A card flares, and is gone. */
export const perish: (node: Element) => TransitionConfig = () => ({
  duration: timed(420),
  easing: cubicIn,
  css: (t, u) =>
    `opacity: ${t}; filter: brightness(${1 + 3 * u}); transform: scale(${1 - 0.4 * u}) rotate(${14 * u}deg)`,
});
