// Dragging is two presses: one where the pointer goes down, and one where it comes up.
// A finger that slides with nothing in its grip reads the cards that it passes over.

import { inspection } from '../../cards/inspect.svelte';
import { distance, keyAround, pointOf, type Point } from '../elements';
import { isAction, placeKey, PLAY, spotOf, type Key } from '../keys';
import type { Match } from '../match.svelte';
import { seatAt } from '../position';

/** Pixels that a pointer may wander and still be clicking. */
const SLACK = 10;
/** A pointer that stays this long on a card means that card. */
const DWELL_MS = 300;

export class Drag {
  pointer = $state.raw<Point>();
  /** What is being dragged. */
  held = $state<Key>();

  readonly #match: Match;
  #grip: (Point & { key?: Key }) | undefined;
  #isSliding = false;
  #passing: { key: Key | undefined; timer: ReturnType<typeof setTimeout> } | undefined;
  #hasJustDropped = false;

  constructor(match: Match) {
    this.#match = match;
  }

  down(event: PointerEvent): void {
    const isOnTable = !(event.target as Element).closest('dialog, [popover], aside');
    const grip = { key: keyAround(event.target), x: event.x, y: event.y };
    this.#hasJustDropped = false;
    this.#grip = isOnTable && event.button === 0 ? grip : undefined;
  }

  move(event: PointerEvent): void {
    const point = { x: event.x, y: event.y };
    const isMouse = event.pointerType === 'mouse';
    const under = document.elementFromPoint(point.x, point.y);
    if (this.#grip && distance(this.#grip, point) > SLACK) {
      this.#isSliding = !isMouse;
      const isBrowsing = !isMouse && isInHand(this.#grip.key) && under?.closest('[data-hand]');
      if (!isBrowsing) this.#lift(this.#grip.key);
    }
    this.pointer = this.held || (isMouse && under?.closest('[data-field]')) ? point : undefined;
    this.#match.controls.aim = this.held ? this.#keyAt(point) : keyAround(under);
    if (this.held || this.#isSliding) this.#passOver(under);
  }

  up(event: PointerEvent): void {
    const { held } = this;
    const key = held && this.#keyAt(event);
    const read = this.#isSliding && !held ? inspection.current?.anchor : undefined;
    this.release();
    if (event.pointerType !== 'mouse') this.pointer = undefined;
    if (held) this.#drop(held, key, isOverField(event));
    if (read) inspection.show(read, true);
  }

  release(): void {
    if (this.held || this.#isSliding) {
      this.#hasJustDropped = true;
      inspection.hide();
    }
    clearTimeout(this.#passing?.timer);
    this.#grip = this.held = this.#passing = undefined;
    this.#isSliding = false;
  }

  /** A browser follows a drag with a click, which is not a press. */
  explains(click: MouseEvent): boolean {
    return this.#hasJustDropped && click.detail > 0;
  }

  #passOver(element: Element | null): void {
    const key = keyAround(element);
    if (this.#passing && this.#passing.key === key) return;
    clearTimeout(this.#passing?.timer);
    if (this.held) inspection.hide();
    else if (key) inspection.show(element);
    const dwell = () => {
      if (this.held && this.held !== key && !isInHand(key)) inspection.show(element);
      // A finger that has stopped on another card of the hand takes that one to the board.
      else if (this.#grip && isInHand(key)) this.#grip.key = key;
    };
    this.#passing = { key, timer: setTimeout(dwell, DWELL_MS) };
  }

  #lift(key: Key | undefined): void {
    const { controls, playback, scene } = this.#match;
    this.#grip = undefined;
    if (!key) return;
    const spot = spotOf(key);
    if (spot && spot.zone !== 'player' && seatAt(playback.position, spot) === scene.viewer) {
      if (this.#isSliding && !this.#match.isToMove) return;
      playback.skip();
      if (playback.position.decision || playback.position.outcome) return;
      controls.cancel();
      if (controls.next.has(key)) controls.press(key);
      else if (this.#isSliding && spot.zone === 'board') return;
      this.held = key;
    } else if (isAction(key) && controls.next.get(key)?.some((offer) => offer.target)) {
      controls.press(key);
      this.held = key;
    }
  }

  #drop(held: Key, key: Key | undefined, isOnField: boolean): void {
    const { controls } = this.#match;
    const { path, next } = controls;
    if (key && path.length && next.has(key)) return controls.press(key);
    if (key === held) return;
    const isCard = !held.startsWith('board:');
    const isMeant = key ? !key.startsWith('hand:') : isOnField && isCard;
    const needsPile = [...next.keys()].some((each) => 'index' in (spotOf(each) ?? {}));
    if (isOnField && path.length && needsPile) return;
    if (isMeant) controls.refuse([...(path.length ? path : [held]), ...(key ? [key] : [])]);
    controls.cancel();
  }

  /** A card that needs no aim may be let go anywhere on the field. */
  #keyAt(point: Point): Key | undefined {
    const { controls, scene } = this.#match;
    const under = document.elementFromPoint(point.x, point.y);
    const key = keyAround(under) ?? under?.closest<HTMLElement>('[data-drop]')?.dataset.drop;
    if ((key && controls.next.has(key)) || !isOverField(point)) return key;
    if (controls.next.has(PLAY)) return PLAY;
    if (scene.game.board.kind === 'rows') return key;
    const away = (gap: Key) => distance(pointOf(gap) ?? point, point);
    return controls.places.map(placeKey).sort((a, b) => away(a) - away(b))[0] ?? key;
  }
}

const isInHand = (key?: Key): boolean => key?.startsWith('hand:') ?? false;

function isOverField({ x, y }: Point): boolean {
  return Boolean(document.elementFromPoint(x, y)?.closest('[data-field]'));
}
