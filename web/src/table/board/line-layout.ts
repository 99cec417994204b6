// Where the Units of a line, and the gaps between them, go in a box.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const PIECE_ASPECT = 6 / 5;
/** A Unit's width at most, as a share of the line's. */
const WIDEST = 0.24;
const ROW_SPACE = 10;

/**
 * `gaps` has the width of each gap, as a share of a Unit's: one more than there are Units.
 * The line folds in two where that makes the Units much larger, as on a phone.
 */
export function layOutLine(gaps: number[], width: number, height: number) {
  const count = gaps.length - 1;
  const cells = gaps.flatMap((gap, at) => (at < count ? [gap, 1] : [gap]));
  const fold = 2 * Math.ceil(count / 2);
  const folded = [cells.slice(0, fold), cells.slice(fold)];
  const fit = (rows: number[][]) => {
    const tallest = (height - ROW_SPACE * rows.length) / rows.length;
    return Math.max(
      0,
      Math.min(WIDEST * width, tallest / PIECE_ASPECT, ...rows.map((row) => width / sum(row))),
    );
  };
  const rows = fit(folded) > 1.15 * fit([cells]) ? folded : [cells];
  const size = fit(rows);
  const pitch = size * PIECE_ASPECT + ROW_SPACE;
  const boxes = rows.flatMap((row, line) =>
    row.map((cell, at) => ({
      x: (width - size * sum(row)) / 2 + size * sum(row.slice(0, at)),
      y: (height - pitch * rows.length + ROW_SPACE) / 2 + pitch * line,
      width: size * cell,
      height: size * PIECE_ASPECT,
    })),
  );
  return {
    gaps: boxes.filter((_, at) => at % 2 === 0),
    units: boxes.filter((_, at) => at % 2 === 1),
  };
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
