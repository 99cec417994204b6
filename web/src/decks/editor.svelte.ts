import { ApiError, messageOf } from '../net/api';
import { applied, countIn, inverse, merged, sizeOf } from './draft';
import type { Changes, OpenDeck } from '../protocol';

const RETRY_MS = 2000;
const TOO_FAST = 429;
const NOT_FOUND = 404;

/** Stores the changes, if there are any, and gives the deck as it now stands. */
type Sync = (changes?: Changes) => Promise<OpenDeck>;

/** A deck being edited. A change shows at once, and is sent until the server has it. */
export class Editor {
  /** As the server last told of it. */
  #stored: OpenDeck;
  #sending = $state.raw<Changes>();
  #waiting = $state.raw<Changes>();
  #undoes = $state.raw<Changes[]>([]);
  #isStale = false;
  #syncing: Promise<void> | null = null;
  readonly #sync: Sync;

  /** Its problems are those of the last change that was stored. */
  readonly deck: OpenDeck;
  trouble = $state<'offline' | 'deleted' | null>(null);
  /** Why the latest change was not made. */
  refusal = $state('');
  /** What the latest change did, for a screen reader. */
  news = $state('');

  constructor(stored: OpenDeck, sync: Sync) {
    this.#stored = $state.raw(stored);
    this.#sync = sync;
    this.deck = $derived(applied(this.#stored, merged(this.#sending, this.#waiting)));
  }

  get isSaved(): boolean {
    return !this.#sending && !this.#waiting;
  }

  get canUndo(): boolean {
    return this.#undoes.length > 0;
  }

  copiesOf(name: string): number {
    return countIn(this.deck.cards, name);
  }

  hasRoomFor(name: string): boolean {
    return this.copiesOf(name) < countIn(this.deck.allowed, name);
  }

  add(name: string): void {
    const most = countIn(this.deck.allowed, name);
    if (this.hasRoomFor(name)) this.#count(name, this.copiesOf(name) + 1);
    else if (most) this.refusal = `A deck may have only ${most} of ${name}.`;
    else this.refusal = `This deck may not have ${name}.`;
  }

  remove(name: string): void {
    if (this.copiesOf(name)) this.#count(name, this.copiesOf(name) - 1);
  }

  /** Puts another card in the place of all its copies. */
  swap(name: string, other: string): void {
    if (name === this.deck.paragon) this.edit({ paragon: other });
    else this.edit({ cards: { [name]: 0, [other]: this.copiesOf(name) + this.copiesOf(other) } });
  }

  /** A change of cards or of Paragon, which can be undone. */
  edit(changes: Changes): void {
    this.#undoes = [...this.#undoes, inverse(this.deck, changes)];
    this.save(changes);
  }

  undo(): void {
    const changes = this.#undoes.at(-1);
    if (!changes) return;
    this.#undoes = this.#undoes.slice(0, -1);
    this.save(changes);
    this.news = `Undone. ${this.#tally()}`;
  }

  save(changes: Changes): void {
    this.refusal = '';
    this.#waiting = merged(this.#waiting, changes);
    void this.settle();
  }

  /** Picks up what another tab or device has changed. */
  refresh(): Promise<void> {
    this.#isStale = true;
    return this.settle();
  }

  /** Resolves once nothing is left to send. */
  settle(): Promise<void> {
    if (this.#hasWork()) this.#syncing ??= this.#drain();
    return this.#syncing ?? Promise.resolve();
  }

  #count(name: string, copies: number): void {
    this.edit({ cards: { [name]: copies } });
    this.news = `${copies} of ${name}. ${this.#tally()}`;
  }

  #tally(): string {
    return `${sizeOf(this.deck)} of ${this.deck.size} cards.`;
  }

  #hasWork(): boolean {
    return (this.#isStale || !!this.#waiting) && this.trouble !== 'deleted';
  }

  async #drain(): Promise<void> {
    while (this.#hasWork()) {
      [this.#sending, this.#waiting, this.#isStale] = [this.#waiting, undefined, false];
      try {
        this.#stored = await this.#sync(this.#sending);
        this.trouble = null;
      } catch (error) {
        await this.#recover(error);
      }
      this.#sending = undefined;
    }
    this.#syncing = null;
  }

  async #recover(error: unknown): Promise<void> {
    const isGone = error instanceof ApiError && error.status === NOT_FOUND;
    const mayPass = error instanceof ApiError && (error.passing || error.status === TOO_FAST);
    if (isGone) {
      this.trouble = 'deleted';
    } else if (!mayPass) {
      [this.trouble, this.refusal] = [null, messageOf(error)];
      return;
    } else if (this.#sending) {
      this.trouble = 'offline';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    if (this.#sending) this.#waiting = merged(this.#sending, this.#waiting);
  }
}
