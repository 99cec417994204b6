import { expect, test } from 'vitest';
import { beside } from './placement';

test.each([
  [1440, 900],
  [390, 844],
  [844, 390],
])('on a screen of %i by %i the panel is in view and clear of its anchor', (width, height) => {
  const panel = { width: 370, height: 290 };
  for (let x = 0; x <= width - 80; x += 31) {
    for (let y = 0; y <= height - 110; y += 31) {
      const at = beside({ x, y, width: 80, height: 110 }, panel, { width, height });
      const [right, bottom] = [at.x + panel.width * at.scale, at.y + panel.height * at.scale];
      expect(Math.min(at.x, at.y, width - right, height - bottom)).toBeGreaterThanOrEqual(0);
      expect(right <= x || at.x >= x + 80 || bottom <= y || at.y >= y + 110).toBe(true);
      expect(at.scale).toBeGreaterThan(0.9);
    }
  }
});
