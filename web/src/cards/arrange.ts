// Gives the enlarged card the fullest form that fits on the page without hiding what matters.
// A page marks such things with `data-clear="must"` or `data-clear="may"`.

import { beside, clearest, overlap, type Box } from './placement';

/** With its notes or without, at full size or a little less. Failing those, a strip of text. */
const FORMS = ['noted', 'card'].flatMap((form) => [1, 0.82].map((scale) => ({ form, scale })));

function marked(level: 'must' | 'may'): Box[] {
  const page = document.querySelector('dialog[open]') ?? document;
  const elements = [...page.querySelectorAll(`[data-clear=${level}]`)];
  return elements.map((element) => element.getBoundingClientRect());
}

export function arrange(panel: HTMLElement, anchor: Box): void {
  const screen = { width: innerWidth, height: innerHeight };
  const obstacles = { must: [anchor, ...marked('must')], may: marked('may') };

  function measure(form: string, scale: number) {
    panel.dataset.form = form;
    return { width: panel.offsetWidth * scale, height: panel.offsetHeight * scale };
  }

  function put({ x, y, width }: Box, scale: number) {
    panel.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    panel.style.flexDirection = x + width <= anchor.x ? 'row-reverse' : 'row';
  }

  const { x, y, scale } = beside(anchor, measure('noted', 1), screen);
  const nearby = { x, y, ...measure('noted', scale) };
  if (!overlap(nearby, [...obstacles.must, ...obstacles.may])) return put(nearby, scale);
  const places = FORMS.map(({ form, scale }) => ({
    ...{ form, scale },
    box: clearest(anchor, measure(form, scale), screen, obstacles),
  })).filter(({ box }) => box.width <= screen.width && !overlap(box, obstacles.must));
  const best = places.find(({ box }) => !overlap(box, obstacles.may)) ?? places.at(0);
  if (!best) return put(clearest(anchor, measure('strip', 1), screen, obstacles), 1);
  panel.dataset.form = best.form;
  put(best.box, best.scale);
}
