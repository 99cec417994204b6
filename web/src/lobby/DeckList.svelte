<script lang="ts">
  import { faceOf } from '../cards/faces';
  import type { DeckInfo } from '../protocol';
  import { entriesOf } from './decks';
  import type { Game } from './games';
  import ReadableCard from './ReadableCard.svelte';

  let { game, deck }: { game: Game; deck: DeckInfo } = $props();

  const { cardSet } = $derived(game);
  const items = $derived([
    ...(deck.paragon ? [{ face: faceOf(cardSet, deck.paragon), label: game.words.paragon }] : []),
    ...entriesOf(deck, cardSet).map(({ face, copies }) => ({ face, label: `× ${copies}` })),
  ]);
</script>

<ul>
  {#each items as { face, label } (face.name)}
    <li>
      <ReadableCard {face} />
      {label}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10.5rem, 45%), 1fr));
    gap: 0.8rem;
    padding: 0;
    margin: 0;
    font-weight: 700;
    color: var(--ink-dim);
    text-align: center;
    list-style: none;
  }
</style>
