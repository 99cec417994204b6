<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { faceOf, spoken } from '../../cards/faces';
  import type { Pile } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import { cardCount } from '../scene';
  import { useBoard } from './guide';

  let { title, pile, onclose }: { title: string; pile: Pile; onclose: () => void } = $props();
  const { game, cardSet } = useBoard().scene;

  const hidden = $derived(pile.size - pile.cards.length);
  const stacks = $derived(
    [...new Set(pile.cards.map(({ name }) => name))].map((name) => ({
      face: faceOf(cardSet, name),
      copies: pile.cards.filter((card) => card.name === name).length,
    })),
  );
</script>

<Dialog {title} {onclose} wide={stacks.length > 2}>
  <ul>
    {#each stacks as { face, copies } (face.name)}
      <li>
        <Card {face} />
        <span class="visually-hidden">{spoken(game, face)}</span>
        {#if copies > 1}<b>× {copies}</b>{/if}
      </li>
    {/each}
  </ul>
  {#if hidden}<p>{cardCount(hidden)} that you cannot see.</p>{/if}
  {#if !pile.size}<p>There is nothing here.</p>{/if}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 1rem;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  li {
    position: relative;
    text-align: center;
  }
  b,
  p {
    font-size: 1rem;
  }
  p {
    color: var(--ink-dim);
    text-align: center;
  }
</style>
