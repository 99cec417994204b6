// Sizes are in hundredths of the card's width. They are estimated from the letters, not measured,
// so that a card needs no second layout and is the same at any size.
const TEXT_BOX = { width: 82, height: 42 };
const TEXT = { largest: 8.6, smallest: 3, step: 0.2, letter: 0.435, leading: 1.1, gap: 0.3 };
const NAME = { width: 84, largest: 9.6, letter: 0.5 };

function lineCount(paragraph: string, lettersPerLine: number): number {
  let lines = 1;
  let used = -1;
  for (const { length } of paragraph.split(' ')) {
    used += length + 1;
    if (used > lettersPerLine) [lines, used] = [lines + 1, length];
  }
  return lines;
}

function heightAt(size: number, paragraphs: string[]): number {
  const lettersPerLine = TEXT_BOX.width / (size * TEXT.letter);
  const lines = paragraphs.reduce((sum, text) => sum + lineCount(text, lettersPerLine), 0);
  return size * (lines * TEXT.leading + (paragraphs.length - 1) * TEXT.gap);
}

/** The largest type in which the paragraphs fit the text box. */
export function textSize(paragraphs: string[], extraHeight = 0): number {
  const room = TEXT_BOX.height + extraHeight;
  let size = TEXT.largest;
  while (size > TEXT.smallest && heightAt(size, paragraphs) > room) size -= TEXT.step;
  return size;
}

/** The largest type in which the name fits on one line. */
export function nameSize(name: string): number {
  return Math.min(NAME.largest, NAME.width / (name.length * NAME.letter));
}

/** How many ems wide a name is when it is broken as evenly as it can be over two lines. */
export function twoLineWidth(name: string): number {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const longest = (at: number) => Math.max(name.slice(0, at).trim().length, name.length - at);
  return NAME.letter * Math.min(name.length, ...breaks.map(longest));
}
