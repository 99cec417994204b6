import type { Attachment } from 'svelte/attachments';
import type { CardFace, GameDescription, Piece } from '../protocol';

export interface Inspected {
  face: CardFace;
  game: GameDescription;
  piece?: Piece;
  cost?: number;
  upgrades?: CardFace[];
}

/** Gives nothing while the element holds no card. */
export type Describe = () => Inspected | null | undefined;

const HOVER_MS = 280;
const PRESS_MS = 420;
const SLIP_PX = 10;

const inspectables = new WeakMap<Element, Describe>();

class Inspection {
  /** A pinned card stays when the pointer leaves it. */
  current = $state.raw<{ anchor: Element; describe: Describe; isPinned?: boolean } | null>(null);

  #putAway: Element | undefined;

  /** Enlarge the card that this element is part of, or none. */
  show(element: Element | null, isPinned = false): void {
    let anchor = element;
    while (anchor && !inspectables.has(anchor)) anchor = anchor.parentElement;
    if (anchor === this.current?.anchor && isPinned === !!this.current.isPinned) return;
    const describe = anchor && inspectables.get(anchor);
    this.current = anchor && describe ? { anchor, describe, isPinned } : null;
  }

  hide(): void {
    this.current = null;
  }

  /** Any press but one on the enlarged card itself puts it away. */
  press(target: Element): void {
    this.#putAway = this.current?.anchor;
    if (!target.closest('[popover]')) this.hide();
  }

  /** Pin the card that was tapped, unless that tap has just put it away. */
  tap(target: Element): void {
    if (!this.#putAway?.contains(target)) this.show(target, true);
  }
}

/** What the Inspector shows. */
export const inspection = new Inspection();

/** Enlarges an element's card on hover, long-press or keyboard focus. */
export function inspectable(describe: Describe): Attachment<HTMLElement> {
  return (anchor) => watch(anchor, describe);
}

/** Where cards cannot be played, a tap or a sliding finger enlarges them. */
export const readByTouch: Attachment<HTMLElement> = (area) => {
  const listening = new AbortController();
  const read = ({ pointerType, x, y }: PointerEvent) => {
    const under = pointerType === 'touch' && document.elementFromPoint(x, y);
    if (under && area.contains(under)) inspection.tap(under);
  };
  area.addEventListener('pointermove', read, { signal: listening.signal });
  area.addEventListener('pointerup', read, { signal: listening.signal });
  return () => listening.abort();
};

function watch(anchor: HTMLElement, describe: Describe): () => void {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let touch: PointerEvent | null = null;
  let longPressed = false;
  inspectables.set(anchor, describe);

  function show() {
    longPressed = touch !== null;
    inspection.show(anchor);
  }

  function showAfter(milliseconds: number) {
    clearTimeout(timer);
    timer = setTimeout(show, milliseconds);
  }

  function hide() {
    clearTimeout(timer);
    touch = null;
    const { current } = inspection;
    if (current?.anchor === anchor && !(current.isPinned && anchor.isConnected)) inspection.hide();
  }

  function on<Kind extends keyof HTMLElementEventMap>(
    kind: Kind,
    listener: (event: HTMLElementEventMap[Kind]) => void,
  ) {
    anchor.addEventListener(kind, listener, { capture: true, signal: listening.signal });
  }

  on('pointerenter', (event) => {
    if (event.target === anchor && event.pointerType !== 'touch' && !event.buttons)
      showAfter(HOVER_MS);
  });
  on('pointerleave', (event) => event.target === anchor && hide());
  on('pointerdown', (event) => {
    hide();
    longPressed = false;
    if (event.pointerType !== 'touch') return;
    touch = event;
    showAfter(PRESS_MS);
  });
  on(
    'pointermove',
    ({ x, y }) => touch && Math.hypot(x - touch.x, y - touch.y) > SLIP_PX && hide(),
  );
  on('pointerup', hide);
  on('pointercancel', hide);
  on('contextmenu', (event) => touch && event.preventDefault());
  // Lifting the finger after a long look must not play the card.
  on('click', (event) => {
    if (longPressed) event.stopImmediatePropagation();
    longPressed = false;
  });
  on(
    'focusin',
    ({ target }) => (target as Element).matches(':focus-visible') && showAfter(HOVER_MS),
  );
  // Removing a focused element fires this in the middle of an update, when state is read-only.
  on('focusout', () => queueMicrotask(() => touch ?? hide()));
  on('keydown', ({ key }) => ['Escape', 'Enter', ' '].includes(key) && hide());

  return () => {
    listening.abort();
    queueMicrotask(hide);
  };
}
