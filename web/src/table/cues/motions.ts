// Movements of things that stay on the board.

import { timed } from '../board/transitions';
import type { Point } from '../elements';

/** It draws back, strikes after `strikeMs`, stays a moment, and returns. */
export function lunge(element: HTMLElement | null, from: Point, to: Point, strikeMs: number): void {
  const along = (share: number, scale: number) =>
    `translate(${share * (to.x - from.x)}px, ${share * (to.y - from.y)}px) scale(${scale})`;
  const frames = [
    { transform: 'none', easing: 'ease-out' },
    { transform: along(-0.12, 1.22), offset: 0.32, easing: 'cubic-bezier(0.6, 0, 1, 0.6)' },
    { transform: along(0.76, 1.08), offset: 0.5 },
    { transform: along(0.72, 1.08), offset: 0.6, easing: 'ease-out' },
    { transform: 'none' },
  ];
  element?.animate(frames, timed(2 * strikeMs));
  element?.parentElement?.animate({ zIndex: [10, 10] }, timed(2 * strikeMs));
}

export function flinch(element: HTMLElement | null): void {
  const frames = {
    rotate: ['0deg', '-7deg', '5deg', '-2deg', '0deg'],
    scale: [1, 0.88, 1.03, 1],
    filter: ['brightness(3)', 'brightness(1.3)', 'none'],
  };
  element?.animate(frames, timed(340));
}

export function pulse(element: HTMLElement | null): void {
  element?.animate(
    { scale: [1, 1.15, 1], filter: ['none', 'brightness(1.8)', 'none'] },
    timed(380),
  );
}

/** Shakes the whole table by up to this many pixels. */
export function quake(pixels: number, delay = 0): void {
  const steps = [0, 1, -0.8, 0.55, -0.35, 0.15, 0];
  const translate = steps.map(
    (step, at) => `${step * pixels * (at % 3 ? 0.5 : -0.5)}px ${step * pixels}px`,
  );
  const duration = timed(220 + 22 * pixels);
  document.querySelector('[data-arena]')?.animate({ translate }, { duration, delay });
}
