<!-- The deck being built: its name, its curve, whether it is legal, and its cards. -->
<script lang="ts">
  import { palette } from '../cards/factions';
  import { useGame } from '../game/context';
  import { entriesOf } from '../lobby/decks';
  import type { Catalogue } from '../lobby/games';
  import Icon from '../ui/Icon.svelte';
  import type { Collection } from '../workshop/collection';
  import Contents from './Contents.svelte';
  import Curve from './Curve.svelte';
  import { sizeOf } from './draft';
  import type { Editor } from './editor.svelte';
  import Legality from './Legality.svelte';
  import LiveField from './LiveField.svelte';
  import { NAME_LENGTH, PLAN_LENGTH } from './limits';
  import Tools from './Tools.svelte';

  let { editor, collection, lobby }: { editor: Editor; collection: Collection; lobby: Catalogue } =
    $props();
  const game = $derived.by(useGame());

  const { deck } = $derived(editor);
  const saving = $derived(editor.trouble ? 'Not saved' : editor.isSaved ? 'Saved' : 'Saving');
</script>

<section class="panel" aria-label="Deck" style={palette(game, deck.faction)}>
  <header>
    <div class="name">
      <LiveField
        label="Deck name"
        value={deck.name}
        maxlength={NAME_LENGTH}
        ontype={(name) => name.trim() && editor.save({ name })}
      />
    </div>
    <button
      class="button quiet"
      aria-label="Undo"
      title="Undo"
      aria-disabled={!editor.canUndo}
      onclick={() => editor.undo()}
    >
      <Icon name="backward-time" />
    </button>
  </header>
  <div class="shape">
    <div>
      <div class="count"><strong>{sizeOf(deck)}</strong>/{deck.size}</div>
      <span class={{ error: editor.trouble }}>{saving}</span>
    </div>
    <Curve entries={entriesOf(deck, collection.cardSet)} />
  </div>
  <div class="scroll">
    <Contents {editor} {collection} />
    <LiveField
      label="Its plan, in a sentence"
      value={deck.plan}
      maxlength={PLAN_LENGTH}
      ontype={(plan) => editor.save({ plan })}
    />
  </div>
  <!-- Below the cards, so that a new problem does not move them from under the pointer. -->
  <Legality {editor} />
  <Tools {editor} {collection} {lobby} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.7rem;
    background: linear-gradient(var(--deep), transparent 11rem), var(--panel);
  }
  header {
    display: flex;
    gap: 0.25rem;
  }
  .name {
    flex: 1;
    font: 700 1.15rem/1.2 var(--font-display);
  }
  button {
    padding-inline: 0.5em;
    font-size: 1.3rem;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
  .shape {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: 0.5rem;
    align-items: center;
    color: var(--ink-dim);
    text-align: center;
  }
  .count {
    font: 700 1.2rem/1 var(--font-numbers);
  }
  strong {
    font-size: 2.2rem;
    color: var(--ink);
  }
  .scroll {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    align-content: space-between;
    min-height: 6rem;
    padding: 5px;
    margin: -5px;
    overflow-y: auto;
  }
</style>
