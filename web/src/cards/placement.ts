export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

const GAP = 10;

/** Where to put a panel so that it is on screen and clear of its anchor, shrunk if it must be. */
export function beside(
  anchor: Box,
  panel: Size,
  screen: Size,
): { x: number; y: number; scale: number } {
  const [right, bottom] = [anchor.x + anchor.width, anchor.y + anchor.height];
  const sides = {
    above: { x: 0, y: 0, width: screen.width, height: anchor.y },
    right: { x: right, y: 0, width: screen.width - right, height: screen.height },
    left: { x: 0, y: 0, width: anchor.x, height: screen.height },
    below: { x: 0, y: bottom, width: screen.width, height: screen.height - bottom },
  };
  // Above a hand, the panel hides none of the other cards in it.
  const low = anchor.y > screen.height * 0.7;
  const rooms = [...(low ? [sides.above] : []), sides.right, sides.left, sides.above, sides.below];
  const scaleIn = ({ width, height }: Box) =>
    Math.min(1, (width - 2 * GAP) / panel.width, (height - 2 * GAP) / panel.height);
  const room = rooms.reduce((best, other) => (scaleIn(other) > scaleIn(best) ? other : best));
  const scale = Math.max(0, scaleIn(room));

  const nearest = (axis: 'x' | 'y', extent: keyof Size) => {
    const length = panel[extent] * scale;
    const centred = anchor[axis] + (anchor[extent] - length) / 2;
    return Math.max(room[axis] + GAP, Math.min(centred, room[axis] + room[extent] - length - GAP));
  };
  return { x: nearest('x', 'width'), y: nearest('y', 'height'), scale };
}
