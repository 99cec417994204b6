// The move that the player is putting together, and what the board shows of it.

import type { Offer, Position, Preview } from '../../protocol';
import type { Forecast, Glow, Guide } from '../board/guide';
import { keyOf, NO, placeOf, spotOf, type Key } from '../keys';
import { cardAt, other, pieceById } from '../position';
import type { Scene } from '../scene';
import { attemptOf, type Attempt } from './attempt';
import { leadOf, nextKeys, routeOf, step, type Path } from './selection';
import { describePreview, promptFor } from './wording';

/** What the controls need from a game in progress. */
export interface Game {
  readonly scene: Scene;
  readonly position: Position;
  readonly offers: Offer[];
  readonly previews: Preview[];
  move(index: number): void;
  preview(attacker: number): void;
  explain(attempt: Attempt): void;
  dismissNotice(): void;
}

const CHOICES: Partial<Record<Offer['kind'], Glow>> = { attack: 'victim', block: 'blocker' };

export class Controls implements Guide {
  /** The key that the pointer or the focus is on. */
  aim = $state<Key>();

  readonly #game: Game;
  // Both hold only for the offers that they were made from.
  #selection = $state.raw<{ offers: Offer[]; path: Path }>();
  #advice = $state.raw<Offer[]>([]);

  readonly path: Path;
  readonly next: Map<Key, Offer[]>;
  readonly hinted: Path;
  readonly prompt: string;

  constructor(game: Game) {
    this.#game = game;
    this.path = $derived(this.#selection?.offers === game.offers ? this.#selection.path : []);
    this.next = $derived(nextKeys(game.offers, this.path));
    this.hinted = $derived(
      this.#advice
        .filter((offer) => game.offers.includes(offer))
        .flatMap((offer) => leadOf(offer, this.path)),
    );
    this.prompt = $derived(promptFor(game.scene, game.position, this.#picked, this.next));
  }

  get #picked() {
    return this.path[0] ? spotOf(this.path[0]) : undefined;
  }

  get pickedCard(): string | undefined {
    return this.#picked && cardAt(this.#game.position, this.#picked);
  }

  /** Whether only the lit keys matter now. */
  get isChoosing(): boolean {
    return this.next.size > 0 && (this.path.length > 0 || this.#game.position.decision !== null);
  }

  /** Whether a player or a card on the board is to be pointed at. */
  get isAiming(): boolean {
    const isOnTable = (key: Key) => ['board', 'player'].includes(spotOf(key)?.zone ?? '');
    return this.path.length > 0 && [...this.next.keys()].some(isOnTable);
  }

  get places(): string[] {
    return [...this.next.keys()].flatMap((key) => placeOf(key) ?? []);
  }

  get placed() {
    const place = this.path.map(placeOf).find(Boolean);
    return place && this.pickedCard ? { place, name: this.pickedCard } : undefined;
  }

  /** A card may be moved on either side, and a place does not say which. */
  get placingSeat() {
    const { decision, players, to_move } = this.#game.position;
    if (!decision) return to_move;
    const isTaken = players[to_move].board.some(({ place }) => this.places.includes(place ?? ''));
    return isTaken ? other(to_move) : to_move;
  }

  glow(key: Key): Glow | undefined {
    const offers = this.next.get(key);
    if (offers && this.isChoosing) return CHOICES[offers[0].kind] ?? 'target';
    if (offers) return offers.every((offer) => offer.kind === 'bank') ? 'bankable' : 'ready';
    return this.path.includes(key) ? 'picked' : undefined;
  }

  forecast(key: Key): Forecast | undefined {
    const { scene, position, offers, previews } = this.#game;
    const { card, target: attacked } = position.decision ?? {};
    // What is attacked shows what not blocking would do to it.
    const [offer] = this.next.get(attacked && key === keyOf(attacked) ? NO : key) ?? [];
    const preview = previews.find((each) => offers[each.index] === offer);
    if (!offer || !preview || !this.isChoosing) return undefined;
    const isOwnAttack = offer.kind === 'attack';
    const attacker = isOwnAttack ? offer.source : ({ zone: 'board', id: card?.id ?? 0 } as const);
    const target = isOwnAttack ? offer.target : (offer.source ?? attacked);
    if (attacker?.zone !== 'board' || !target) return undefined;
    return {
      ...preview,
      isOwnAttack,
      isAttackerHurt: preview.attacker.health !== pieceById(position, attacker.id)?.health,
      words: describePreview(scene, position, { attacker, target }, preview),
    };
  }

  press(key: Key): void {
    const outcome = step(this.#game.offers, this.path, key);
    if (outcome.kind === 'move') this.#game.move(outcome.index);
    else if (outcome.kind === 'select') this.select(outcome.path);
    else this.refuse([...this.path, key]);
  }

  select(path: Path): void {
    this.#selection = { offers: this.#game.offers, path };
    this.#game.dismissNotice(); // The prompt needs its room.
    const attack = [...this.next.values()].flat().find((offer) => offer.kind === 'attack');
    if (path.length && attack?.source?.zone === 'board') this.#game.preview(attack.source.id);
  }

  cancel(): void {
    this.#selection = undefined;
  }

  /** Ask why these presses make no move. */
  refuse(pressed: Path): void {
    const { position, scene } = this.#game;
    const isAnotherCard = pressed.length === 2 && pressed[1]?.startsWith('hand:');
    const meant = isAnotherCard ? pressed.slice(1) : pressed;
    const attempt = scene.viewer === null ? undefined : attemptOf(position, scene.viewer, meant);
    if (attempt && !position.outcome) this.#game.explain(attempt);
  }

  /** Light the way to these moves, a press at a time. */
  advise(offers: Offer[]): void {
    this.#advice = offers;
  }

  /** Make the move but for its last press. */
  suggest(offer: Offer): void {
    this.advise([offer]);
    this.select(routeOf(offer).slice(0, -1));
  }
}
