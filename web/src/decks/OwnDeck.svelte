<!-- One of the profile's decks on the list, and what can be done with it there. -->
<script lang="ts">
  import type { Game } from '../lobby/games';
  import { follow } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import DeckBox from './DeckBox.svelte';
  import { sizeOf } from './draft';
  import { NAME_LENGTH } from './limits';
  import type { SavedDeck } from '../protocol';
  import { createDeck, deleteDeck, playPath, syncDeck } from './saved';

  const COPY = ' (copy)';

  let { deck, game, onchange }: { deck: SavedDeck; game: Game; onchange: () => Promise<void> } =
    $props();

  let asking = $state<'name' | 'delete' | null>(null);
  let name = $state('');
  const task = new Task();

  function ask(question: typeof asking) {
    [asking, name, task.error] = [question, deck.name, ''];
  }

  function change(work: () => Promise<unknown>) {
    return task.run(async () => {
      await work();
      await onchange();
      asking = null;
    });
  }

  function duplicate() {
    const start = [...deck.name].slice(0, NAME_LENGTH - COPY.length).join('');
    return change(() => createDeck(deck.rules, { ...deck, name: start + COPY }));
  }

  function rename(event: SubmitEvent) {
    event.preventDefault();
    return change(() => syncDeck(deck.id, { name }));
  }
</script>

{#snippet tool(verb: string, icon: IconName, onclick: () => unknown)}
  <button class="button quiet" title={verb} aria-label="{verb} {deck.name}" {onclick}>
    <Icon name={icon} />
  </button>
{/snippet}

{#snippet refusal()}
  {#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
{/snippet}

<DeckBox {deck} cardSet={game.cardSet} href="/decks/{deck.id}">
  {#if deck.problems.length}
    <p class="error">
      {deck.problems[0]}
      {#if deck.problems.length > 1}({deck.problems.length - 1} more){/if}
    </p>
  {:else}
    <p>{sizeOf(deck)} cards{deck.custom ? ', some from your workshop' : ''}. Ready to play.</p>
  {/if}
  {#if !asking}{@render refusal()}{/if}
  {#snippet actions()}
    {const [verb, href] = $derived(
      deck.problems.length ? ['Edit', `/decks/${deck.id}`] : ['Play', playPath(deck)],
    )}
    <a
      class={['button', { primary: verb === 'Play' }]}
      aria-label="{verb} {deck.name}"
      {href}
      onclick={follow}
    >
      {verb}
    </a>
    {@render tool('Rename', 'quill-ink', () => ask('name'))}
    {@render tool('Duplicate', 'papers', duplicate)}
    {@render tool('Delete', 'trash-can', () => ask('delete'))}
    {#if asking === 'name'}
      <Dialog title="Rename this deck" onclose={() => ask(null)}>
        <form onsubmit={rename}>
          <input
            class="field"
            aria-label="Deck name"
            required
            maxlength={NAME_LENGTH}
            bind:value={name}
            {@attach (input) => queueMicrotask(() => (input.focus(), input.select()))}
          />
          <button class="button primary">Rename</button>
        </form>
        {@render refusal()}
      </Dialog>
    {:else if asking === 'delete'}
      <Dialog title="Delete this deck?" onclose={() => ask(null)}>
        <p>{deck.name} will be gone for good. The games that you played with it stay.</p>
        <div class="answers">
          <button class="button" onclick={() => ask(null)}>Keep it</button>
          <button class="button primary" onclick={() => change(() => deleteDeck(deck.id))}>
            Delete
          </button>
        </div>
        {@render refusal()}
      </Dialog>
    {/if}
  {/snippet}
</DeckBox>

<style>
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  a {
    margin-right: auto;
  }
  .quiet {
    padding-inline: 0.6em;
    font-size: 1.2rem;
  }
  form,
  .answers {
    display: flex;
    gap: 0.5rem;
    justify-content: end;
  }
  .answers,
  form + p,
  .answers + p {
    margin-top: 1rem;
  }
</style>
