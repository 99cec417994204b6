<!-- Cards to add, each with how many the deck has. -->
<script lang="ts">
  import type { CardFace } from '../protocol';
  import type { Collection } from '../workshop/collection';
  import CardGrid from './CardGrid.svelte';
  import { countIn } from './draft';
  import type { Editor } from './editor.svelte';

  let { faces, editor, collection }: { faces: CardFace[]; editor: Editor; collection: Collection } =
    $props();

  const tally = (name: string) =>
    `${editor.copiesOf(name)} of ${countIn(editor.deck.allowed, name)}`;

  function onkey(name: string, { key }: KeyboardEvent) {
    if (['+', '='].includes(key)) editor.add(name);
    if (['-', 'Delete', 'Backspace'].includes(key)) editor.remove(name);
  }
</script>

<p class="keys">Arrow keys move. Enter adds a copy, and Delete removes one.</p>
<CardGrid
  label="Cards to add"
  {faces}
  {collection}
  action={(name) => `Add, has ${tally(name)}:`}
  isDimmed={(name) => !editor.hasRoomFor(name)}
  onpress={(name) => editor.add(name)}
  {onkey}
>
  {#snippet below(name)}
    <div class="copies">
      {#if editor.copiesOf(name)}
        <button
          class="button"
          tabindex="-1"
          aria-label="Put back {name}"
          onclick={() => editor.remove(name)}
        >
          −
        </button>
        <strong aria-hidden="true">{tally(name)}</strong>
      {/if}
    </div>
  {/snippet}
</CardGrid>

<style>
  .copies {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: center;
    height: 2.4rem;
    font-family: var(--font-numbers);
    color: var(--accent);
  }
  button {
    width: 2.75rem;
    min-height: 2rem;
    padding: 0;
    font-size: 1.2rem;
  }
  .keys {
    position: fixed;
    bottom: 0.5rem;
    z-index: 2;
    display: none;
    padding: 0.4rem 0.8rem;
    margin: 0;
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .keys:global(:has(+ ul :focus-visible)) {
    display: block;
  }
</style>
