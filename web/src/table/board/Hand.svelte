<script lang="ts">
  import { flip } from 'svelte/animate';
  import type { Pile, Seat } from '../../protocol';
  import { keyOf } from '../keys';
  import { whose } from '../scene';
  import { useBoard } from './guide';
  import { GAP, layOutHand } from './hand-layout';
  import PileCard from './PileCard.svelte';
  import { dealt, timed } from './transitions';

  let { pile, seat }: { pile: Pile; seat: Seat } = $props();
  const { scene, guide } = useBoard();

  let boxWidth = $state(0);
  let boxHeight = $state(0);
  const { columns, width, height, isTile } = $derived(
    layOutHand(pile.cards.length, boxWidth, boxHeight),
  );
  const hasReadyCard = $derived(pile.cards.some((_, index) => guide?.glow(keyAt(index))));

  const keyAt = (index: number) => keyOf({ zone: 'hand', seat, index });

  // Cards in a hand have no ids, so each goes by its name and how many namesakes come before it.
  const cards = $derived(
    pile.cards.map((card, index) => {
      const earlier = pile.cards.slice(0, index).filter(({ name }) => name === card.name);
      return { card, id: `${earlier.length} ${card.name}`, key: keyAt(index) };
    }),
  );
</script>

<div class={['box', { scrolling: columns * width > boxWidth + 1 }]} data-hand>
  <div class="room" bind:clientWidth={boxWidth} bind:clientHeight={boxHeight}></div>
  <ul
    aria-label="{whose(scene, seat)} hand"
    style:gap="{GAP}px"
    style:width="{columns * (width + GAP) - GAP + 1}px"
  >
    {#each cards as { card, id, key } (id)}
      {const glow = $derived(guide?.glow(key))}
      <li
        class={{ picked: glow === 'picked', idle: hasReadyCard && !glow }}
        style:width="{width}px"
        style:height="{height}px"
        animate:flip={{ duration: timed(220) }}
        in:dealt
      >
        <PileCard {key} {card} {isTile} />
      </li>
    {/each}
  </ul>
</div>

<style>
  .box {
    position: relative;
    display: grid;
    align-content: center;
    justify-content: safe center;
    height: 100%;
    contain: size;
  }
  .room {
    position: absolute;
    inset: 4px 3px;
    pointer-events: none;
  }
  .scrolling {
    --touch: pan-x;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  ul {
    --corner: 0.55em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  .idle :global(.art) {
    filter: brightness(0.6) saturate(0.6);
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
    translate: 0 -0.3em;
    scale: 1.06;
  }
</style>
