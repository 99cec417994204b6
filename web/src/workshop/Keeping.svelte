<!-- Saving and deleting. Either asks first, where something else depends on the card. -->
<script lang="ts">
  import { navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { deleteCard } from './calls';
  import { listingPath } from './cells';
  import { type Dependents, dependentsOf } from './dependents';
  import type { Draft } from './draft.svelte';
  import type { CustomCard } from '../protocol';

  let { draft, isSound }: { draft: Draft; isSound: boolean } = $props();

  interface Asking extends Dependents {
    title: string;
    action: string;
    answer: (isAgreed: boolean) => void;
  }

  let asking = $state.raw<Asking | null>(null);
  const task = new Task();

  const status = $derived.by(() => {
    if (task.busy && !asking) return 'Working…';
    if (draft.isChanged)
      return draft.isRestored ? 'Your unsaved changes are back.' : 'Not saved yet.';
    if (!draft.saved) return 'Not saved yet.';
    return draft.saved.problems.length
      ? 'Saved as a draft, out of play.'
      : 'Saved, and ready to play.';
  });

  async function confirm(title: string, action: string, dependents: Dependents) {
    const isAgreed = await new Promise<boolean>(
      (answer) => (asking = { title, action, answer, ...dependents }),
    );
    asking = null;
    return isAgreed;
  }

  async function save() {
    if (draft.saved) {
      const found = await dependentsOf(draft.rules, draft.saved, draft.cells);
      const matters = found.cards.length || found.decks.length;
      if (matters && !(await confirm(`Change ${draft.saved.name}?`, 'Save anyway', found))) return;
    }
    await draft.save();
  }

  async function remove(card: CustomCard) {
    const found = await dependentsOf(draft.rules, card, null);
    if (!(await confirm(`Delete ${card.name || 'this card'}?`, 'Delete', found))) return;
    await deleteCard(draft.rules, card.id);
    draft.discard();
    navigate(listingPath(draft.rules));
  }

  /** The card, saved if it was not, so long as it can be played. */
  export async function ready(): Promise<CustomCard | undefined> {
    if (draft.isChanged || draft.saved?.problems.length !== 0) await task.run(save);
    return draft.isChanged || draft.saved?.problems.length ? undefined : draft.saved;
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void task.run(save);
  }
</script>

<svelte:window {onkeydown} />

<div class="keeping">
  <button class="button primary" aria-keyshortcuts="Control+S" onclick={() => task.run(save)}>
    {isSound ? 'Save' : 'Save as a draft'}
  </button>
  <p role="status">{status}</p>
  {#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
  {#if draft.isChanged}
    <button class="button quiet" onclick={() => draft.discard()}>Discard changes</button>
  {/if}
  {#if draft.saved}
    {const card = $derived(draft.saved)}
    <button class="button quiet" onclick={() => task.run(() => remove(card))}>Delete</button>
  {/if}
</div>

{#if asking}
  {const { title, action, cards, decks, answer } = $derived(asking)}
  <Dialog {title} onclose={() => answer(false)}>
    <div class="asking">
      {#if cards.length}
        <p>These cards rely on it, and would become drafts: <b>{cards.join('; ')}</b>.</p>
      {/if}
      {#if decks.length}
        <p>These decks hold it, and would need mending: <b>{decks.join('; ')}</b>.</p>
      {/if}
      {#if !cards.length && !decks.length}
        <p>{draft.saved?.replaces ? 'The original comes back.' : 'Nothing depends on it.'}</p>
      {/if}
      <p>Games that have begun keep the card as it was.</p>
    </div>
    <button class="button primary" onclick={() => answer(true)}>{action}</button>
    <button class="button quiet" onclick={() => answer(false)}>Cancel</button>
  </Dialog>
{/if}

<style>
  .keeping {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
  }
  .keeping > :not(.quiet) {
    width: 100%;
  }
  .keeping p {
    margin: 0;
    text-align: center;
  }
  .keeping p:not(.error) {
    color: var(--ink-dim);
  }
  .asking p {
    margin: 0 0 1rem;
    overflow-wrap: anywhere;
  }
</style>
