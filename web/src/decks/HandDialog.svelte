<!-- Opening hands, and the draws after them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Card from '../cards/Card.svelte';
  import { faceOf, spoken } from '../cards/faces';
  import { useGame } from '../game/context';
  import type { CardSet, OpenDeck } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { shuffled } from './draft';

  let { deck, cardSet, onclose }: { deck: OpenDeck; cardSet: CardSet; onclose: () => void } =
    $props();
  const game = $derived.by(useGame());

  let order = $state.raw(untrack(() => shuffled(deck)));
  let draws = $state(0);
  let second = $state(false);

  const opening = $derived(deck.hands[second ? 1 : 0]);
  const hand = $derived(order.slice(0, opening + draws));

  function deal() {
    [order, draws] = [shuffled(deck), 0];
  }
</script>

<Dialog title="Sample hand" wide {onclose}>
  {#if order.length}
    <div class="controls">
      <button class="button primary" onclick={deal}>New hand</button>
      <button class="button" disabled={hand.length === order.length} onclick={() => draws++}>
        Draw a card
      </button>
      {#if deck.hands[0] !== deck.hands[1]}
        <label><input type="checkbox" bind:checked={second} /> Going second</label>
      {/if}
    </div>
    <p class="visually-hidden" role="status">{hand.join(', ')}</p>
    {#key order}
      <ul aria-label="Hand">
        {#each hand as name, index (index)}
          {const face = $derived(faceOf(cardSet, name))}
          <li>
            <div role="img" aria-label={spoken(game, face)}><Card {face} /></div>
            {#if index >= opening}Draw {index - opening + 1}{/if}
          </li>
        {/each}
      </ul>
    {/key}
  {:else}
    Add some cards, and there will be a hand to draw.
  {/if}
</Dialog>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    align-items: center;
  }
  label {
    padding: 0.6rem 0.3rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
    justify-content: center;
    padding: 0;
    margin: 1.25rem 0 0;
    list-style: none;
  }
  li {
    width: min(11rem, 46%);
    color: var(--ink-dim);
    text-align: center;
    animation: rise 0.25s ease-out;
  }
</style>
