<!-- The player's hand, large enough to read. Pressing a card selects it on the table. -->
<script lang="ts">
  import type { Pile, Seat } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import { keyAround } from '../elements';
  import { keyOf } from '../keys';
  import PileCard from './PileCard.svelte';

  let { pile, seat, onclose }: { pile: Pile; seat: Seat; onclose: () => void } = $props();
</script>

<svelte:window onclick={({ target }) => keyAround(target) && onclose()} />

<Dialog title="Your hand" {onclose} wide>
  <ul>
    {#each pile.cards as card, index (index)}
      <li><PileCard key={keyOf({ zone: 'hand', seat, index })} {card} /></li>
    {/each}
  </ul>
  {#if !pile.size}<p>There is nothing here.</p>{/if}
</Dialog>

<style>
  ul {
    --corner: 6% / 4.3%;
    --touch: pan-y;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0.7rem;
    padding: 0;
    margin: -0.6rem;
    list-style: none;
  }
</style>
