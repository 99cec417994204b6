<!-- "Test this deck": bots play it against each starter. -->
<script lang="ts">
  import { BackgroundJob } from '../net/background-job.svelte';
  import type { Lobby, Trial } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import JobProgress from '../ui/JobProgress.svelte';
  import type { Editor } from './editor.svelte';
  import WinRates from './WinRates.svelte';

  const LENGTHS = [10, 100, 400, 1000];
  const USUAL_BOT = 'quick';

  let { editor, bots, onclose }: { editor: Editor; bots: Lobby['bots']; onclose: () => void } =
    $props();

  const names = $derived([
    USUAL_BOT,
    ...bots.map(({ name }) => name).filter((name) => name !== USUAL_BOT),
  ]);
  let bot = $state(USUAL_BOT);
  let games = $state(100);
  const job = new BackgroundJob<Trial>();

  async function start(event: SubmitEvent) {
    event.preventDefault();
    await editor.settle();
    await job.start(`/api/decks/${editor.deck.id}/trial`, { bot, games });
  }
</script>

<Dialog title="Test this deck" {onclose}>
  <div class="trial">
    <p>A bot plays both sides against each starter, and the decks take turns to go first.</p>
    <form onsubmit={start}>
      <label>
        <span class="caption">Bot</span>
        <select class="field" bind:value={bot}>
          {#each names as name (name)}<option>{name}</option>{/each}
        </select>
      </label>
      <label>
        <span class="caption">Games each</span>
        <select class="field" bind:value={games}>
          {#each LENGTHS as length (length)}<option value={length}>{length}</option>{/each}
        </select>
      </label>
      <button class="button primary" aria-disabled={job.busy}>Start</button>
    </form>
    <JobProgress {job} unit="games" />
    <p class="visually-hidden" role="status">
      {job.state?.status === 'done' ? 'The test has finished.' : ''}
    </p>
    {#if job.result?.overall.games}<WinRates trial={job.result} />{/if}
  </div>
</Dialog>

<style>
  .trial {
    display: grid;
    gap: 0.9rem;
  }
  p {
    margin: 0;
  }
  form {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    gap: 0.5rem;
    align-items: end;
  }
  [aria-disabled='true'] {
    opacity: 0.5;
  }
</style>
