<!-- What an import did; or, where it would replace cards, the question whether it may. -->
<script lang="ts">
  import { follow } from '../net/router.svelte';
  import type { Imported, Rules } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { cardPath } from './cells';

  interface Props {
    rules: Rules;
    imported: Imported;
    onreplace: () => void;
    onclose: () => void;
  }

  let { rules, imported, onreplace, onclose }: Props = $props();

  const rows = $derived(
    imported.rows.flatMap(({ row, id }) =>
      imported.cards.filter((card) => card.id === id).map((card) => ({ row, ...card })),
    ),
  );
  const drafts = $derived(rows.filter((card) => card.problems.length));
  const noted = $derived(rows.filter((card) => card.notes.length));
  const replacing = $derived(rows.filter((card) => card.replaces && !card.problems.length));

  const count = ({ length }: unknown[]) => `${length} ${length === 1 ? 'card' : 'cards'}`;
</script>

{#if imported.stored}
  <Dialog title="Imported {count(rows)}" wide={drafts.length + noted.length > 0} {onclose}>
    {#each imported.notes as note (note)}<p><b>Note:</b> {note}</p>{/each}
    {#if noted.length}
      <p>Check that these mean what you meant:</p>
      <ul>
        {#each noted as { row, id, name, notes } (id)}
          <li>
            <a href={cardPath(rules, id)} onclick={follow}>Row {row}: {name}</a>
            <span>{notes.join(' ')}</span>
          </li>
        {/each}
      </ul>
    {/if}
    {#if replacing.length}
      <p>In your games, these replace the originals: {replacing.map((c) => c.name).join('; ')}.</p>
    {/if}
    {#if drafts.length}
      <p>Kept as drafts, and out of play until you mend them:</p>
      <ul>
        {#each drafts as { row, id, name, problems } (id)}
          <li>
            <a href={cardPath(rules, id)} onclick={follow}>Row {row}: {name || 'no name'}</a>
            <span>{problems.join(' ')}</span>
          </li>
        {/each}
      </ul>
    {:else if !noted.length && !imported.notes.length}
      <p>Every row was understood, and is ready to play.</p>
    {/if}
    <button class="button primary" onclick={onclose}>Done</button>
  </Dialog>
{:else}
  <Dialog title="Replace {count(imported.clashes)}?" {onclose}>
    <p>The sheet has other versions of these cards of yours. Nothing has been imported yet.</p>
    <ul>
      {#each imported.clashes as name, index (index)}<li>{name || 'A card with no name'}</li>{/each}
    </ul>
    <button class="button primary" onclick={onreplace}>Replace and import</button>
    <button class="button quiet" onclick={onclose}>Cancel</button>
  </Dialog>
{/if}

<style>
  p,
  ul {
    margin: 0 0 1rem;
    overflow-wrap: anywhere;
  }
  li {
    margin-bottom: 0.4rem;
  }
  span {
    display: block;
    color: var(--ink-dim);
  }
</style>
