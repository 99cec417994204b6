import { expect, it } from 'vitest';
import { layOutLine } from './line-layout';

it.each([
  [900, 200],
  [370, 170],
  [560, 90],
])('keeps any line inside %i by %i, with no overlap', (width, height) => {
  for (let count = 0; count <= 10; count++) {
    const { units, gaps } = layOutLine(Array(count + 1).fill(0.4), width, height);
    expect([units.length, gaps.length]).toEqual([count, count + 1]);
    const boxes = gaps.flatMap((gap, at) => [gap, ...units.slice(at, at + 1)]);
    for (const [at, box] of boxes.entries()) {
      const room = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
      const next = boxes[at + 1];
      if (next) room.push(Math.max(next.x - box.x - box.width, next.y - box.y - box.height));
      expect(Math.min(...room)).toBeGreaterThan(-0.001);
    }
  }
});

it('folds a full line on a phone, and not on a desk', () => {
  const rows = (width: number) =>
    new Set(layOutLine(Array(11).fill(0.1), width, 180).units.map(({ y }) => y)).size;
  expect([rows(370), rows(900)]).toEqual([2, 1]);
});
