<script lang="ts">
  import { faceOf } from '../cards/faces';
  import type { CardFace } from '../protocol';
  import type { Collection } from '../workshop/collection';
  import CardGrid from './CardGrid.svelte';
  import type { Editor } from './editor.svelte';

  interface Props {
    editor: Editor;
    collection: Collection;
    onchosen: () => void;
  }

  let { editor, collection, onchosen }: Props = $props();

  const all = $derived(editor.deck.paragons.map((name) => faceOf(collection.cardSet, name)));
  const suits = ({ faction }: CardFace) => Number(faction === editor.deck.faction);
  const faces = $derived(all.toSorted((one, other) => suits(other) - suits(one)));

  function choose(paragon: string) {
    editor.edit({ paragon });
    editor.news = `${paragon} leads the deck.`;
    onchosen();
  }
</script>

<CardGrid label="Paragons" {faces} {collection} action={() => 'Choose'} onpress={choose}>
  {#snippet below(name)}
    <p class="caption">{faceOf(collection.cardSet, name).faction}</p>
  {/snippet}
</CardGrid>

<style>
  p {
    margin: 0.4rem 0 0.6rem;
    text-align: center;
  }
</style>
