// How the cards of a hand share a box, with none hidden behind another.

export const GAP = 5;
const CARD_ASPECT = 7 / 5;
/** The narrowest whole card whose text can be read. Narrower ones are drawn as tiles. */
const READABLE = 124;
/** Where tiles would be smaller than this, they keep to one row, which scrolls. */
const SMALLEST = 46;
const SCROLLED = 68;
/** A tile as wide as this has room for its text, if it is tall too. */
const WITH_TEXT = 92;
const TALLEST = 1.9;
const WIDEST = 1.6;

export function layOutHand(count: number, boxWidth: number, boxHeight: number) {
  const share = (length: number, parts: number) => Math.max(0, (length + GAP) / parts - GAP);
  const grids = Array.from({ length: Math.max(1, count) }, (_, at) => {
    const [rows, columns] = [at + 1, Math.max(1, Math.ceil(count / (at + 1)))];
    const [across, down] = [share(boxWidth, columns), share(boxHeight, rows)];
    return { rows, columns, across, down, size: Math.min(across, down) };
  });
  const { rows, columns, across, down } = grids.reduce((a, b) => (b.size > a.size ? b : a));
  if (Math.min(across, down) < SMALLEST && boxWidth > boxHeight)
    return { columns: count, width: SCROLLED, height: boxHeight, isTile: true };
  const whole = Math.min(across, down / CARD_ASPECT);
  if (whole >= READABLE)
    return { columns, width: whole, height: whole * CARD_ASPECT, isTile: false };
  const width = Math.min(across, rows === 1 ? Math.max(whole, WITH_TEXT) : down * WIDEST);
  return { columns, width, height: Math.min(down, width * TALLEST), isTile: true };
}
