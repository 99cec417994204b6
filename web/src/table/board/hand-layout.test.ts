import { expect, it } from 'vitest';
import { GAP, layOutHand } from './hand-layout';

it.each([
  [1040, 180],
  [378, 114],
  [178, 340],
])('shows every card of a hand inside %i by %i, large enough to press', (across, down) => {
  for (let count = 1; count <= 10; count++) {
    const { columns, width, height } = layOutHand(count, across, down);
    expect(columns * (width + GAP) - GAP).toBeLessThan(across + 0.001);
    expect(Math.ceil(count / columns) * (height + GAP) - GAP).toBeLessThan(down + 0.001);
    expect(Math.min(width, height)).toBeGreaterThan(50);
  }
});
