import { recall, remember } from '../net/storage';
import type { CustomCard, Form, Rules } from '../protocol';
import type { Cells } from './columns';
import { saveCard } from './calls';
import { areSame, cardPath, fitted, parseCells } from './cells';

/** The card in the editor. This browser keeps what is typed until it is saved or discarded. */
export class Draft {
  typed: Cells;
  /** As the server has it. */
  saved: CustomCard | undefined;
  /** It opened with changes from an earlier visit. */
  isRestored = $state(false);
  #clean: Cells;

  /** `origin` tells apart the cards that have no id yet. */
  constructor(
    readonly rules: Rules,
    readonly form: Form,
    start: Cells,
    saved: CustomCard | undefined,
    private readonly origin: string,
  ) {
    this.saved = $state.raw(saved);
    this.#clean = $state.raw(start);
    const kept = parseCells(recall(this.#key));
    this.typed = $state({ ...(kept ?? start) });
    this.isRestored = this.isChanged;
  }

  get cells(): Cells {
    return fitted(this.typed, this.form);
  }

  get isChanged(): boolean {
    return !areSame(this.cells, fitted(this.#clean, this.form));
  }

  get #key(): string {
    return `workshop.v1.${this.rules}.${this.saved?.id ?? this.origin}`;
  }

  keep(): void {
    remember(this.#key, this.isChanged ? JSON.stringify(this.typed) : '');
  }

  discard(): void {
    this.typed = { ...this.#clean };
    this.isRestored = false;
    this.keep();
  }

  async save(): Promise<void> {
    const cells = this.cells;
    const wasId = this.saved?.id;
    const { id, cards } = await saveCard(this.rules, cells, this.saved);
    remember(this.#key, '');
    this.saved = cards.find((card) => card.id === id);
    this.#clean = cells;
    this.isRestored = false;
    this.keep();
    // Not `navigate`, which would load the page anew and lose the focus.
    if (id !== wasId) history.replaceState(null, '', cardPath(this.rules, id));
  }
}
