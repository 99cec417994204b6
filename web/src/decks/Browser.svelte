<!-- The cards to choose from. A deck that needs a Paragon is offered those first. -->
<script lang="ts">
  import { useGame } from '../game/context';
  import { glossaryOf } from '../game/lookup';
  import type { Collection } from '../workshop/collection';
  import { countIn } from './draft';
  import type { Editor } from './editor.svelte';
  import FilterBar from './FilterBar.svelte';
  import { indexed, isFiltering, matching, noFilter } from './filters';
  import Gallery from './Gallery.svelte';
  import { withArticle } from '../game/english';
  import Paragons from './Paragons.svelte';

  let { editor, collection }: { editor: Editor; collection: Collection } = $props();
  const game = $derived.by(useGame());

  let filter = $state(noFilter());
  let section: HTMLElement;

  const { deck } = $derived(editor);
  const { cardSet } = $derived(collection);
  const allowed = $derived(deck.allowed);
  const faces = $derived(Object.values(cardSet.cards));
  const everything = $derived(indexed(faces, glossaryOf(game)));
  const cards = $derived(everything.filter(({ face }) => Object.hasOwn(allowed, face.name)));
  const found = $derived(matching(cards, filter));
  const shown = $derived(filter.faction ? found : found.filter((f) => countIn(allowed, f.name)));

  /** The Paragons go, and with them the focus. The search field would open a phone's keyboard. */
  function begin() {
    section.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function clear() {
    filter = noFilter();
    section.focus({ preventScroll: true });
  }
</script>

<section class="panel" aria-label="Cards" tabindex="-1" bind:this={section}>
  {#if deck.paragons.length && !deck.paragon}
    <div class="opening">
      <h2>Choose {withArticle(game.words.paragon)}</h2>
      <p>It leads the deck, and decides which cards the deck may have.</p>
    </div>
    <Paragons {editor} {collection} onchosen={begin} />
  {:else}
    <FilterBar {cards} bind:filter />
    <p class="found">
      <span role="status">
        {shown.length || 'No'}
        {shown.length === 1 ? 'card' : 'cards'}.
        {#if found.length > shown.length}
          Another {game.words.paragon} can take {found.length - shown.length} more.
        {/if}
      </span>
      {#if isFiltering(filter)}
        <button class="button quiet" onclick={clear}> Clear filters </button>
      {/if}
    </p>
    {#key JSON.stringify(filter)}<Gallery faces={shown} {editor} {collection} />{/key}
  {/if}
</section>

<style>
  section {
    padding: 0.7rem;
    background: color-mix(in srgb, var(--panel) 85%, transparent);
    outline: none;
  }
  p,
  h2 {
    margin: 0;
  }
  p {
    color: var(--ink-dim);
  }
  .opening {
    padding: 0.3rem;
    margin-bottom: var(--gap);
  }
  .found {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.75rem;
    padding-left: 0.25rem;
  }
  button {
    flex: none;
  }
</style>
