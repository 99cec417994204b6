<!-- For the eye only: the hand's button among the piles says the same, and opens it. -->
<script lang="ts">
  import { fly } from 'svelte/transition';
  import Card from '../../cards/Card.svelte';
  import CardBack from '../../cards/CardBack.svelte';
  import { faceOf } from '../../cards/faces';
  import type { Pile } from '../../protocol';
  import { useBoard } from './guide';
  import { timed } from './transitions';

  let { pile }: { pile: Pile } = $props();
  const { game, cardSet } = useBoard().scene;
</script>

<div class="fan" aria-hidden="true">
  {#each { length: pile.size }, at (at)}
    {const known = $derived(pile.cards[at])}
    <div style:--turn={at - (pile.size - 1) / 2} transition:fly={{ y: 40, duration: timed(250) }}>
      {#if known}<Card face={faceOf(cardSet, known.name)} />{:else}<CardBack {game} />{/if}
    </div>
  {/each}
</div>

<style>
  .fan {
    display: flex;
    align-items: var(--fan-edge, center);
    justify-content: center;
    height: 100%;
  }
  .fan > div {
    flex: none;
    width: 3.8em;
    margin-inline: -0.6em;
    translate: 0 calc(var(--turn) * var(--turn) * var(--fan-bend, 1) * 0.04em - 0.2em);
    rotate: calc(var(--turn) * var(--fan-bend, 1) * 3deg);
  }
</style>
