<!-- How far background work has come, and a way to stop it. Leaving the page stops it too. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { BackgroundJob } from '../net/background-job.svelte';

  /** `unit` names what is counted, such as "games". */
  let { job, unit }: { job: BackgroundJob<unknown>; unit: string } = $props();

  const { status, done, total } = $derived(job.state ?? { status: '', done: 0, total: 0 });
  const count = $derived(`${done.toLocaleString()} of ${total.toLocaleString()} ${unit}`);

  onDestroy(() => job.cancel());
</script>

{#if job.busy}
  <div>
    {#if total}
      <progress value={done} max={total} aria-label={count}></progress>
      <span>{count}</span>
    {:else}
      <progress aria-label="Starting"></progress>
      <span>{status === 'waiting' ? 'Waiting its turn' : 'Starting'}</span>
    {/if}
    <button class="button quiet" onclick={() => job.cancel()}>Cancel</button>
  </div>
{:else if job.error}
  <p class="error" role="alert">{job.error}</p>
{:else if status === 'cancelled'}
  <p role="status">Cancelled{total ? ` after ${count}` : ''}.</p>
{/if}

<style>
  div {
    display: flex;
    gap: 0.75rem;
    align-items: center;
  }
  progress {
    flex: 1;
    min-width: 3rem;
    accent-color: var(--accent);
  }
  span {
    font-variant-numeric: tabular-nums;
    color: var(--ink-dim);
  }
  p {
    margin: 0;
  }
</style>
