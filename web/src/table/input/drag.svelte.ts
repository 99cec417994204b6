// Dragging is two presses: one where the pointer goes down, and one where it comes up.

import { distance, keyAround, pointOf, type Point } from '../elements';
import { isAction, placeKey, PLAY, spotOf, type Key } from '../keys';
import type { Match } from '../match.svelte';
import { seatAt } from '../position';

/** Pixels that a pointer may wander and still be clicking. */
const SLACK = 10;

export class Drag {
  pointer = $state.raw<Point>();
  /** What is being dragged. */
  held = $state<Key>();

  readonly #match: Match;
  #grip: (Point & { key: Key }) | undefined;
  #hasJustDropped = false;

  constructor(match: Match) {
    this.#match = match;
  }

  down(event: PointerEvent): void {
    const key = keyAround(event.target);
    this.#hasJustDropped = false;
    this.#grip = key && event.button === 0 ? { key, x: event.x, y: event.y } : undefined;
  }

  move(event: PointerEvent): void {
    const point = { x: event.x, y: event.y };
    if (this.#grip && distance(this.#grip, point) > SLACK) this.#lift(this.#grip.key);
    this.pointer = this.held || event.pointerType === 'mouse' ? point : undefined;
    this.#match.controls.aim = this.held ? this.#keyAt(point) : keyAround(event.target);
  }

  up(event: PointerEvent): void {
    const { held } = this;
    const key = held && this.#keyAt(event);
    this.release();
    if (event.pointerType !== 'mouse') this.pointer = undefined;
    if (held) this.#drop(held, key, isOverField(event));
  }

  release(): void {
    this.#hasJustDropped ||= this.held !== undefined;
    this.#grip = this.held = undefined;
  }

  /** A browser follows a drag with a click, which is not a press. */
  explains(click: MouseEvent): boolean {
    return this.#hasJustDropped && click.detail > 0;
  }

  #lift(key: Key): void {
    const { controls, playback, scene } = this.#match;
    const spot = spotOf(key);
    this.#grip = undefined;
    if (spot && spot.zone !== 'player' && seatAt(playback.position, spot) === scene.viewer) {
      playback.skip();
      if (playback.position.decision || playback.position.outcome) return;
      controls.cancel();
      if (controls.next.has(key)) controls.press(key);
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

function isOverField({ x, y }: Point): boolean {
  return Boolean(document.elementFromPoint(x, y)?.closest('[data-field]'));
}
