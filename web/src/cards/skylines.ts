type Stroke = (random: () => number) => [width: number, path: string];

/** One repeat of each horizon, as relative SVG path commands that end level with their start. */
const STROKES = {
  peaks(random) {
    const [up, down, height] = [6 + random() * 9, 6 + random() * 9, 5 + random() * 11];
    const ledge = `l${up * 0.5} ${-height * 0.6}l${up * 0.2} 1l${up * 0.3} ${-height * 0.4 - 1}`;
    return [up + down, `${ledge}l${down} ${height}`];
  },
  hills(random) {
    const width = 30 + random() * 30;
    return [width, `c${width / 3} ${-4 - random() * 12} ${width * 0.6} 4 ${width} 0`];
  },
  pines(random) {
    const [w, h] = [1.6 + random() * 1.2, 2.5 + random() * 4];
    const up = `l${w} ${-h}h${-w / 2}`.repeat(2) + `l${w} ${-h}`;
    const down = `l${w} ${h}h${-w / 2}`.repeat(2) + `l${w} ${h}`;
    return [w * 4, up + down];
  },
  walls(random) {
    const height = random() < 0.45 ? 6 + random() * 9 : 0;
    return [12, `v${-height}${'v-2h2.4v2h2.4'.repeat(2)}v-2h2.4v${height + 2}`];
  },
  stacks(random) {
    const [width, height, chimney] = [3 + random() * 6, random() * 10, random() * 9];
    const roof = `h1v${-chimney}h1.4v${chimney}h${width}l2 2`;
    return [width + 5.4, `v${-height}${roof}v${height - 2}h1`];
  },
  domes(random) {
    const [radius, height] = [2.5 + random() * 3.5, random() * 10];
    return [radius * 2 + 2, `v${-height}a1 1 0 0 1 ${radius * 2} 0v${height}h2`];
  },
  shards(random) {
    const [lean, height, gap] = [random() * 8 - 2, 3 + random() ** 2 * 22, random() * 5];
    return [4 + gap, `l${lean} ${-height}l${4 - lean} ${height}h${gap}`];
  },
  reeds(random) {
    const [lean, height, gap] = [random() * 8 - 3, 4 + random() * 14, random() ** 2 * 7];
    const blade = `q0 ${-height / 2} ${lean} ${-height}q${1 - lean} ${height / 2} ${1.2 - lean} ${height}`;
    return [1.2 + gap, `${blade}h${gap}`];
  },
  clouds(random) {
    const [radius, lift] = [5 + random() * 5, 2 + random() * 4];
    const puff = (width: number, rise: number) =>
      `a${width / 1.8} ${width / 1.8} 0 0 1 ${width} ${rise}`;
    return [radius * 3.5, puff(radius, -lift) + puff(radius * 1.5, 0) + puff(radius, lift)];
  },
} satisfies Record<string, Stroke>;

export type Skyline = keyof typeof STROKES;

/** An SVG path for the land below a horizon, in a box that is `width` by 100. */
export function skyline(kind: Skyline, random: () => number, horizon: number, width = 100): string {
  let x = -random() * 12;
  let path = `M${x} 101V${horizon}`;
  while (x < width) {
    const [step, stroke] = STROKES[kind](random);
    x += step;
    path += stroke;
  }
  return `${path}V101z`;
}
