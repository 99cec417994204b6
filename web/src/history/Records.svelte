<!-- Records from files: opening them, by a button or a drop anywhere, and deleting them. -->
<script lang="ts">
  import { gameOf, type Game } from '../lobby/games';
  import Pulse from '../lobby/Pulse.svelte';
  import { messageOf } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Entry from './Entry.svelte';
  import type { History, OpenedRecord } from '../protocol';

  let { games, past, refresh }: { games: Game[]; past: History; refresh: () => Promise<void> } =
    $props();

  const task = new Task();
  const limit = $derived(`${Number((past.most_bytes / 2 ** 20).toFixed(1))} MB`);
  let picker: HTMLInputElement;
  let refusals = $state.raw<string[]>([]);
  let isDragging = $state(false);
  let doomed = $state.raw<OpenedRecord>();

  async function upload(file: File): Promise<string> {
    if (file.size > past.most_bytes) throw new Error(`This is over the limit of ${limit}.`);
    const call = { method: 'POST', body: file } as const;
    return (await profile.request<{ id: string }>('/api/replays', call)).id;
  }

  /** One record is shown at once, and several are listed. */
  async function open(files: File[]) {
    refusals = [];
    if (files.length > past.most_records)
      throw new Error(`That is more than the limit of ${past.most_records} records.`);
    for (const file of files) {
      try {
        const id = await upload(file);
        if (files.length === 1) return navigate(`/replay/${id}`);
      } catch (error) {
        refusals = [...refusals, `${file.name}: ${messageOf(error).replace(/^The file: /, '')}`];
      }
    }
    await refresh();
  }

  function take(list: FileList | null | undefined) {
    const files = [...(list ?? [])];
    picker.value = '';
    if (files.length) void task.run(() => open(files));
  }

  function ondragover(event: DragEvent) {
    isDragging = event.dataTransfer?.types.includes('Files') ?? false;
    if (isDragging) event.preventDefault();
  }

  function ondrop(event: DragEvent) {
    event.preventDefault();
    isDragging = false;
    take(event.dataTransfer?.files);
  }

  async function remove({ id }: OpenedRecord) {
    doomed = undefined;
    await profile.request(`/api/replays/${id}`, { method: 'DELETE' });
    await refresh();
  }

  function resultOf({ outcome, players }: OpenedRecord): string {
    if (!outcome) return 'unfinished';
    return outcome.winner === null ? 'a draw' : `${players[outcome.winner]} won`;
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (isDragging = false)} />

<section class="panel">
  <h2>Records</h2>
  <div class={['drop', { ready: isDragging }]}>
    <button class="button primary" onclick={() => picker.click()}>
      <Icon name="scroll-unfurled" /> Open a record
    </button>
    <input
      type="file"
      multiple
      hidden
      bind:this={picker}
      onchange={(event) => take(event.currentTarget.files)}
    />
    <p>
      Or drop it here: a friend’s game, or one from <code>duellum simulate --records</code>. You can
      keep {past.most_records}, of up to {limit} each.
    </p>
    {#if task.busy}<Pulse>Working</Pulse>{/if}
  </div>
  {#each [...refusals, task.error].filter(Boolean) as refusal, index (index)}
    <p class="error" role="alert">{refusal}</p>
  {/each}
  {#if past.records.length}
    <ul>
      {#each past.records as record (record.id)}
        {const [p1, p2] = $derived(record.players)}
        <Entry
          game={gameOf(games, record.rules)}
          listed={record}
          href="/replay/{record.id}"
          icon="scroll-unfurled"
        >
          {#snippet title()}<bdi>{p1}</bdi> against <bdi>{p2}</bdi>{/snippet}
          {#snippet facts()}
            {gameOf(games, record.rules).title}, <bdi>{resultOf(record)}</bdi>
          {/snippet}
          <button
            class="button quiet"
            aria-label="Delete {p1} against {p2}"
            onclick={() => (doomed = record)}
          >
            Delete
          </button>
        </Entry>
      {/each}
    </ul>
  {/if}
</section>

{#if doomed}
  {const record = $derived(doomed)}
  <Dialog title="Delete this record?" onclose={() => (doomed = undefined)}>
    <p>Links to its replay stop working. Your own file is not touched.</p>
    <div class="answers">
      <button class="button" onclick={() => (doomed = undefined)}>Keep it</button>
      <button class="button primary" onclick={() => task.run(() => remove(record))}>Delete</button>
    </div>
  </Dialog>
{/if}

<style>
  section,
  ul,
  .drop {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.75rem;
  }
  section {
    padding: var(--gap);
  }
  h2,
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.4rem;
  }
  ul {
    gap: 0.5rem;
    padding: 0;
    margin: 0;
  }
  .drop {
    justify-items: center;
    padding: 1.25rem;
    color: var(--ink-dim);
    text-align: center;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
  }
  .ready {
    background: color-mix(in srgb, var(--accent) 14%, transparent);
    border-color: var(--accent);
  }
  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
    margin-top: 1rem;
  }
</style>
