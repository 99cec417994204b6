// Where the Units of a line, and the gaps between them, go in a box.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A Unit's height over its width. */
const ASPECT = { least: 0.58, best: 1.2, most: 1.45 };
/** A Unit's width at most, as a share of the line's. */
const WIDEST = 0.26;
const ROW_SPACE = 7;
/** In pixels, the narrowest Unit that is easily read and pressed. */
const NARROWEST = 62;

/**
 * `gaps` has the width of each gap, as a share of a Unit's: one more than there are Units.
 * The line folds in two where the Units would be too narrow, as on a phone.
 */
export function layOutLine(gaps: number[], width: number, height: number) {
  const count = gaps.length - 1;
  const cells = gaps.flatMap((gap, at) => (at < count ? [gap, 1] : [gap]));
  const fold = 2 * Math.ceil(count / 2);
  const fit = (rows: number[][]) => {
    const down = Math.max(0, height / rows.length - ROW_SPACE);
    const room = Math.min(WIDEST * width, ...rows.map((row) => width / sum(row)));
    const across = Math.min(room, down / (rows.length > 1 ? ASPECT.least : ASPECT.best));
    const aspect = across < room || room === WIDEST * width ? ASPECT.best : ASPECT.most;
    return { rows, across, down: Math.min(down, across * aspect) };
  };
  const [whole, folded] = [fit([cells]), fit([cells.slice(0, fold), cells.slice(fold)])];
  const isBetterFolded = whole.across < NARROWEST && folded.down > 0.8 * whole.across;
  const { rows, across, down } = isBetterFolded ? folded : whole;
  const pitch = down + ROW_SPACE;
  const boxes = rows.flatMap((row, line) =>
    row.map((cell, at) => ({
      x: (width - across * sum(row)) / 2 + across * sum(row.slice(0, at)),
      y: (height - pitch * rows.length + ROW_SPACE) / 2 + pitch * line,
      width: across * cell,
      height: down,
    })),
  );
  return {
    gaps: boxes.filter((_, at) => at % 2 === 0),
    units: boxes.filter((_, at) => at % 2 === 1),
  };
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
