<!-- Why a change was not made, or has not been saved. -->
<script lang="ts">
  import { navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import type { Editor } from './editor.svelte';
  import { createDeck } from './saved';

  const REFUSAL_MS = 5000;

  let { editor }: { editor: Editor } = $props();
  const task = new Task();

  async function rescue() {
    const { id } = await createDeck(editor.deck.rules, editor.deck);
    navigate(`/decks/${id}`, { replace: true });
  }

  $effect(() => {
    if (!editor.refusal) return;
    const timer = setTimeout(() => (editor.refusal = ''), REFUSAL_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if editor.trouble || editor.refusal}
  <p class="panel" role="alert">
    {#if editor.trouble === 'deleted'}
      This deck has been deleted somewhere else. {task.error}
      <button class="button primary" onclick={() => task.run(rescue)}>Save as a new deck</button>
    {:else if editor.trouble === 'offline'}
      Not saved yet: the server is not answering. Keep this page open, and it will be.
    {:else}
      {editor.refusal}
    {/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    justify-self: center;
    padding: 0.7rem 1rem;
    margin: 0;
    overflow-wrap: anywhere;
    border-color: var(--bad);
  }
</style>
