// On a screen, a card's type is sized by estimate. Paper has no hovering to fall back on, so here
// it is measured.

const STEP = 0.95;
const MOST_STEPS = 40;
const SLACK_PX = 2;

function overflows(box: HTMLElement): boolean {
  if (box.scrollWidth > box.clientWidth) return true;
  if (!box.matches('.text')) return false;
  const { paddingTop, paddingBottom } = getComputedStyle(box);
  const words = document.createRange();
  words.selectNodeContents(box);
  const room = box.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  return words.getBoundingClientRect().height > room + SLACK_PX;
}

/** Make the name, the type line and the text of each card small enough to fit. */
export function shrinkToFit(cards: HTMLElement): void {
  let boxes = [...cards.querySelectorAll<HTMLElement>('.name, .types span, .text')];
  // All are measured before any is changed, so that each step costs one layout.
  for (let step = 0; step < MOST_STEPS && boxes.length; step++) {
    boxes = boxes.filter(overflows);
    const sizes = boxes.map((box) => parseFloat(getComputedStyle(box).fontSize));
    boxes.forEach((box, index) => (box.style.fontSize = `${sizes[index] * STEP}px`));
  }
}
