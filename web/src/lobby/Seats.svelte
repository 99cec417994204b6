<!-- Who faces whom. A seat shows its deck's emblem, a card back if that is unknown, or is free. -->
<script lang="ts" module>
  import type { CardFace } from '../protocol';

  export interface Sitter {
    name: string;
    emblem?: CardFace;
  }
</script>

<script lang="ts">
  import Card from '../cards/Card.svelte';
  import CardBack from '../cards/CardBack.svelte';
  import { inspectable } from '../cards/inspect.svelte';
  import type { Game } from './games';

  let { game, sitters }: { game: Game; sitters: [Sitter, Sitter | null] } = $props();
</script>

{#snippet seat(sitter: Sitter | null)}
  <div class="seat">
    {#if sitter?.emblem}
      {const face = $derived(sitter.emblem)}
      <div {@attach inspectable(() => ({ face, game }))}><Card {face} /></div>
    {:else if sitter}
      <CardBack {game} />
    {:else}
      <div class="free" aria-hidden="true">?</div>
    {/if}
    <bdi>{sitter?.name ?? 'A free seat'}</bdi>
  </div>
{/snippet}

<div class="seats">
  {@render seat(sitters[0])}
  <span class="caption">against</span>
  {@render seat(sitters[1])}
</div>

<style>
  .seats {
    display: flex;
    gap: 0.9rem;
    align-items: center;
    justify-content: center;
  }
  .seat {
    display: grid;
    gap: 0.4rem;
    align-self: start;
    width: clamp(5rem, 10vh, 6rem);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .free {
    display: grid;
    place-items: center;
    aspect-ratio: 5 / 7;
    font: 700 2.5rem var(--font-display);
    color: var(--ink-dim);
    border: 2px dashed var(--line);
    border-radius: 0.5rem;
  }
</style>
