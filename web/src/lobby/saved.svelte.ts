import { Task } from '../net/task.svelte';
import type { Rules } from '../protocol';
import type { Choices } from './choices';
import type { Game } from './games';
import { loadSavedOffers, objection, type SavedOffer } from './offers';

/** A profile's decks. They come after the page, so that nobody waits for them to play a starter. */
export class SavedDecks {
  readonly loading = new Task();
  #all = $state.raw<SavedOffer[]>([]);
  /** By game: why a deck that was chosen has been put back. */
  notes = $state<Partial<Record<Rules, string>>>({});

  /** With `refusals`, a table has judged the decks by its own cards. */
  load(games: Game[], choices: Choices, refusals?: Record<string, string[]>): Promise<void> {
    return this.loading.run(async () => {
      const offers = await loadSavedOffers(games);
      this.#all = offers.map((deck) => ({
        ...deck,
        problems: refusals?.[deck.id] ?? deck.problems,
      }));
      for (const { rules, decks } of games) {
        for (const seat of refusals ? (['own'] as const) : (['bot', 'own'] as const)) {
          const note = objection(choices.decks[rules][seat], this.of(rules));
          if (!note) continue;
          this.notes[rules] = note;
          choices.decks[rules][seat] = decks[0].name;
        }
      }
    });
  }

  of(rules: Rules): SavedOffer[] {
    return this.#all.filter((deck) => deck.rules === rules);
  }
}
