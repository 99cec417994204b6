<script lang="ts">
  import { flip } from 'svelte/animate';
  import { fly } from 'svelte/transition';
  import type { Pile, Seat } from '../../protocol';
  import { keyOf } from '../keys';
  import { whose } from '../scene';
  import { useBoard } from './guide';
  import PileCard from './PileCard.svelte';
  import { timed } from './transitions';

  let { pile, seat }: { pile: Pile; seat: Seat } = $props();
  const { scene, guide } = useBoard();

  // Cards in a hand have no ids, so each goes by its name and how many namesakes come before it.
  const cards = $derived(
    pile.cards.map((card, index) => {
      const earlier = pile.cards.slice(0, index).filter(({ name }) => name === card.name);
      return {
        card,
        id: `${earlier.length} ${card.name}`,
        key: keyOf({ zone: 'hand', seat, index }),
      };
    }),
  );
</script>

<ul aria-label="{whose(scene, seat)} hand" style:--count={cards.length}>
  {#each cards as { card, id, key }, at (id)}
    <li
      class={{ picked: guide?.glow(key) === 'picked' }}
      style:--lean={cards.length > 1 ? at / (cards.length - 1) : 0.5}
      animate:flip={{ duration: timed(220) }}
      in:fly={{ x: 120, y: 30, duration: timed(320) }}
    >
      <PileCard {key} {card} />
    </li>
  {/each}
</ul>

<style>
  ul {
    --card: min(100cqh / 1.4 - 0.5em, 26cqw);
    --corner: 6% / 4.3%;
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 0 0.6em;
    margin: 0;
    list-style: none;
  }
  /* A crowded card's button is only the strip of it that shows. */
  li {
    flex: 0 1 calc(var(--card) + 0.4em);
    min-width: 0;
  }
  li:last-child {
    flex: 0 0 var(--card);
  }
  li :global(button) {
    outline: none;
  }
  li :global(.halo) {
    width: var(--card);
    transform-origin: calc(var(--lean) * 100%) 100%;
  }
  li :global(:focus-visible > .halo) {
    outline: 3px solid var(--ink);
    outline-offset: 4px;
    translate: 0 -0.8em;
  }
  @media (hover: hover) {
    li:hover :global(.halo) {
      translate: 0 -0.5em;
    }
  }
  .picked {
    z-index: 5;
  }
  li.picked :global(.halo) {
    translate: 0 -0.8em;
    scale: 1.08;
  }
</style>
