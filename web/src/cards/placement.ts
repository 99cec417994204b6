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

/** What a panel must not cover, and what it had better not. */
export interface Obstacles {
  must: Box[];
  may: Box[];
}

const EDGE = 3;

export function overlap(box: Box, others: Box[]): number {
  const along = (other: Box, axis: 'x' | 'y', extent: keyof Size) =>
    Math.max(
      0,
      Math.min(box[axis] + box[extent], other[axis] + other[extent]) -
        Math.max(box[axis], other[axis]),
    );
  return others.reduce(
    (sum, other) => sum + along(other, 'x', 'width') * along(other, 'y', 'height'),
    0,
  );
}

/** The place on the screen that covers least, and of those the nearest to the anchor. */
export function clearest(anchor: Box, panel: Size, screen: Size, { must, may }: Obstacles): Box {
  const centred = (axis: 'x' | 'y', extent: keyof Size) =>
    anchor[axis] + (anchor[extent] - panel[extent]) / 2;
  // The best place is centred on the anchor, or touches an obstacle or the screen's edge.
  const stops = (axis: 'x' | 'y', extent: keyof Size) => {
    const touching = [...must, ...may].flatMap((box) => [
      box[axis] - panel[extent] - EDGE,
      box[axis] + box[extent] + EDGE,
    ]);
    const last = screen[extent] - panel[extent] - EDGE;
    const all = [centred(axis, extent), EDGE, last, ...touching];
    return [...new Set(all.map((stop) => Math.round(Math.max(EDGE, Math.min(stop, last)))))];
  };
  const rows = stops('y', 'height');
  const places = stops('x', 'width').flatMap((x) =>
    rows.map((y) => {
      const box = { x, y, ...panel };
      const away = Math.hypot(x - centred('x', 'width'), y - centred('y', 'height'));
      return { box, costs: [overlap(box, must), overlap(box, may), away] };
    }),
  );
  const order = (a: number[], b: number[]) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
  return places.reduce((best, each) => (order(each.costs, best.costs) < 0 ? each : best)).box;
}
