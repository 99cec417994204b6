<!-- What can be done with the deck as a whole. -->
<script lang="ts">
  import type { Catalogue } from '../lobby/games';
  import { navigate } from '../net/router.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import type { Collection } from '../workshop/collection';
  import { replacement, sizeOf } from './draft';
  import type { Editor } from './editor.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import HandDialog from './HandDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { playPath } from './saved';
  import SearchDialog from './SearchDialog.svelte';
  import TrialDialog from './TrialDialog.svelte';

  type Tool = 'Hand' | 'Import' | 'Export' | 'Test' | 'Search';

  let { editor, collection, lobby }: { editor: Editor; collection: Collection; lobby: Catalogue } =
    $props();

  let tool = $state<Tool | null>(null);
  const onclose = () => (tool = null);

  const { deck } = $derived(editor);
  const isPlayable = $derived(!deck.problems.length && !editor.trouble);
  const isShort = $derived(sizeOf(deck) < deck.size || (!!deck.paragons.length && !deck.paragon));

  /** The next page reads the deck from the server. */
  async function leaveFor(path: string) {
    await editor.settle();
    if (!editor.trouble) navigate(path);
  }

  function print(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    return leaveFor(`/print/${deck.id}`);
  }
</script>

{#snippet opener(name: Tool, icon: IconName, label: string = name)}
  <button class="button quiet" onclick={() => (tool = name)}><Icon name={icon} />{label}</button>
{/snippet}

<div class="small">
  {@render opener('Hand', 'poker-hand', 'Sample hand')}
  {@render opener('Import', 'scroll-unfurled')}
  {@render opener('Export', 'share')}
  <a class="button quiet" href="/print/{deck.id}" onclick={print}><Icon name="papers" />Print</a>
</div>
<button
  class="button"
  disabled={isShort ? !!deck.at_fault.length || !!editor.trouble : !isPlayable}
  onclick={() => (tool = 'Search')}
>
  <Icon name="light-bulb" />{isShort ? 'Finish this deck' : 'Suggest swaps'}
</button>
<div class="large">
  <button class="button" disabled={!isPlayable} onclick={() => (tool = 'Test')}>
    <Icon name="scales" />Test this deck
  </button>
  <button class="button primary" disabled={!isPlayable} onclick={() => leaveFor(playPath(deck))}>
    Play
  </button>
</div>

{#if tool === 'Hand'}
  <HandDialog {deck} cardSet={collection.cardSet} {onclose} />
{:else if tool === 'Import'}
  <ImportDialog
    rules={deck.rules}
    onreplace={(model) => editor.edit(replacement(deck, model))}
    {onclose}
  />
{:else if tool === 'Export'}
  <ExportDialog {deck} isSaved={editor.isSaved} {onclose} />
{:else if tool === 'Test'}
  <TrialDialog {editor} bots={lobby.bots} {onclose} />
{:else if tool === 'Search'}
  <SearchDialog {editor} {collection} {isShort} {onclose} />
{/if}

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }
  .large > * {
    flex: 1;
  }
  .small {
    gap: 0;
    padding-top: 0.25rem;
    margin-bottom: -0.25rem;
    border-top: 1px solid var(--line);
  }
  .quiet {
    flex: auto;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.2rem;
    font-size: 0.9rem;
  }
  .quiet :global(.icon) {
    font-size: 1.2rem;
  }
</style>
