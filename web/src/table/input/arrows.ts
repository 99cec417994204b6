// Where an arrow key takes the focus.

import { distance, type Point } from '../elements';

/** Left and right go round every stop in order. Up and down go to the nearest that way. */
export function neighbour<Stop extends Point>(
  stops: Stop[],
  from: Stop | undefined,
  arrow: string,
): Stop | undefined {
  if (!from) return stops[0];
  if (arrow === 'ArrowLeft' || arrow === 'ArrowRight') {
    return stops.at((stops.indexOf(from) + (arrow === 'ArrowLeft' ? -1 : 1)) % stops.length);
  }
  const sign = arrow === 'ArrowUp' ? -1 : 1;
  const thatWay = stops.filter((stop) => (stop.y - from.y) * sign > SAME_ROW);
  return thatWay.sort((a, b) => distance(a, from) - distance(b, from))[0] ?? from;
}

/** Stops whose heights differ by no more than this many pixels are side by side. */
const SAME_ROW = 30;
