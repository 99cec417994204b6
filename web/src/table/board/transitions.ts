import { flushSync } from 'svelte';
import { cubicIn, cubicOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';

/** How long a card takes to come down on the board. */
export const FALL_MS = 200;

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

type Transition = (node: Element) => TransitionConfig;

export const land: Transition = () => ({
  duration: timed(FALL_MS),
  easing: cubicIn,
  css: (t, u) =>
    `z-index: 10; opacity: ${Math.min(1, 0.3 + 4 * t)}; transform: translateY(${-25 * u}%) scale(${1 + 0.7 * u})`,
});

export const leave: Transition = () => ({
  duration: timed(160),
  css: (t) => `opacity: ${t * t}`,
});

export const dealt: Transition = () => ({
  duration: timed(380),
  easing: cubicOut,
  css: (t, u) =>
    `opacity: ${Math.min(1, 2 * t)}; transform: translate(${-120 * u}%, ${-60 * u}%) rotateY(${90 * u}deg)`,
});
