<!-- The deck's Paragon and cards, a line for each. -->
<script lang="ts">
  import { faceOf } from '../cards/faces';
  import { entriesOf } from '../lobby/decks';
  import Dialog from '../ui/Dialog.svelte';
  import type { Collection } from '../workshop/collection';
  import type { Editor } from './editor.svelte';
  import Line from './Line.svelte';
  import { withArticle } from '../game/english';
  import { useGame } from '../game/context';
  import Paragons from './Paragons.svelte';

  let { editor, collection }: { editor: Editor; collection: Collection } = $props();
  const game = $derived.by(useGame());

  let choosing = $state(false);
  let list: HTMLElement;

  const { deck } = $derived(editor);
  const entries = $derived(entriesOf(deck, collection.cardSet));

  /** The last copy takes its line with it, and so the focus moves to a neighbour. */
  function remove(name: string, button: HTMLElement) {
    if (editor.copiesOf(name) === 1) {
      const line = button.closest('li');
      const neighbour = line?.nextElementSibling ?? line?.previousElementSibling;
      (neighbour?.querySelector<HTMLElement>('.step') ?? list).focus({ preventScroll: true });
    }
    editor.remove(name);
  }
</script>

<ul aria-label="In the deck" tabindex="-1" bind:this={list}>
  {#if deck.paragon}
    <Line face={faceOf(collection.cardSet, deck.paragon)} {editor} {collection} leads>
      {#if deck.paragons.length}
        <button
          class="step word"
          aria-label="Change {game.words.paragon}"
          onclick={() => (choosing = true)}
        >
          Change
        </button>
      {:else}
        <button class="step word" onclick={() => editor.edit({ paragon: null })}>Remove</button>
      {/if}
    </Line>
  {/if}
  {#each entries as { face, copies } (face.name)}
    <Line {face} {editor} {collection}>
      <button
        class="step"
        aria-label="Remove {face.name}"
        onclick={({ currentTarget }) => remove(face.name, currentTarget)}
      >
        −
      </button>
      <b>{copies}</b>
      <button
        class="step"
        aria-label="Add {face.name}"
        aria-disabled={!editor.hasRoomFor(face.name)}
        onclick={() => editor.add(face.name)}
      >
        +
      </button>
    </Line>
  {:else}
    <li class="empty">No cards yet. Choose a card to add it.</li>
  {/each}
</ul>

{#if choosing}
  <Dialog title="Choose {withArticle(game.words.paragon)}" wide onclose={() => (choosing = false)}>
    <Paragons {editor} {collection} onchosen={() => (choosing = false)} />
  </Dialog>
{/if}

<style>
  ul {
    --line-height: 1.85rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 0;
    margin: 0;
    list-style: none;
    outline: none;
  }
  @media (pointer: coarse) {
    ul {
      --line-height: 2.6rem;
    }
  }
  .step {
    flex: none;
    min-width: var(--line-height);
    height: var(--line-height);
    padding: 0;
    font: 700 1.25rem/1 var(--font-numbers);
    touch-action: manipulation;
    cursor: pointer;
    background: #ffffff12;
    border: 0;
    outline-offset: -3px;
  }
  .step:hover {
    background: #ffffff30;
  }
  .word {
    padding-inline: 0.8em;
    font-size: 0.95rem;
  }
  [aria-disabled='true'] {
    opacity: 0.3;
  }
  b {
    min-width: 1.6rem;
    font-family: var(--font-numbers);
    text-align: center;
  }
  .empty {
    padding: 1.5rem 0;
    color: var(--ink-dim);
    text-align: center;
  }
</style>
