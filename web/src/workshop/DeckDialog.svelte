<!-- Put a copy of a card in one of the profile's decks, and open that deck. -->
<script lang="ts">
  import { countIn, sizeOf } from '../decks/draft';
  import { type SavedDeck, syncDeck } from '../decks/saved';
  import { useGame } from '../game/context';
  import { isParagon } from '../game/lookup';
  import { follow, navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import type { CustomCard, Rules } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    rules: Rules;
    card: CustomCard;
    decks: SavedDeck[];
    onclose: () => void;
  }

  let { rules, card, decks, onclose }: Props = $props();
  const game = $derived.by(useGame());

  const task = new Task();
  const { name } = $derived(card);
  const leads = $derived(isParagon(game, card.cells.type));

  async function addTo(deck: SavedDeck) {
    const cards = { [name]: countIn(deck.cards, name) + 1 };
    await syncDeck(deck.id, leads ? { paragon: name } : { cards });
    navigate(`/decks/${deck.id}`);
  }
</script>

<Dialog title="Add {name} to a deck" {onclose}>
  <div>
    {#if leads && decks.length}<p>It takes the place of the deck’s {game.words.paragon}.</p>{/if}
    {#each decks as deck (deck.id)}
      {const held = $derived(countIn(deck.cards, name))}
      <button class="button" onclick={() => task.run(() => addTo(deck))}>
        {deck.name}<small>{sizeOf(deck)} cards{held ? `, ${held} of this` : ''}</small>
      </button>
    {/each}
    {#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
    <a
      class="button primary"
      href="/decks/new?{new URLSearchParams({ rules, card: name })}"
      onclick={follow}
    >
      A new deck
    </a>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }
  p {
    margin: 0;
  }
  button.button {
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  small {
    flex: none;
    font-weight: 500;
    color: var(--ink-dim);
  }
</style>
