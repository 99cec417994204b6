// Movements of things that stay on the board.

import type { Point } from '../elements';
import { timed } from './transitions';

export function lunge(element: HTMLElement | null, from: Point, to: Point): void {
  const reach = `translate(${0.8 * (to.x - from.x)}px, ${0.8 * (to.y - from.y)}px) scale(1.12)`;
  const frames = [
    { transform: 'none', easing: 'ease-in' },
    { transform: reach, offset: 0.4, easing: 'ease-out' },
    { transform: 'none' },
  ];
  element?.animate(frames, timed(480));
  element?.parentElement?.animate({ zIndex: [10, 10] }, timed(480));
}

export function shake(element: HTMLElement | null): void {
  element?.animate({ rotate: ['0deg', '-5deg', '4deg', '-2deg', '0deg'] }, timed(300));
}

export function pulse(element: HTMLElement | null): void {
  element?.animate(
    { scale: [1, 1.15, 1], filter: ['none', 'brightness(1.8)', 'none'] },
    timed(380),
  );
}
