<!-- "Test this deck": bots play it against each starter. -->
<script lang="ts">
  import { Errand } from '../net/errand.svelte';
  import type { Lobby } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import ErrandBar from '../ui/ErrandBar.svelte';
  import type { Editor } from './editor.svelte';
  import type { Trial } from './protocol';
  import WinRates from './WinRates.svelte';

  const LENGTHS = [10, 100, 400, 1000];

  let { editor, bots, onclose }: { editor: Editor; bots: Lobby['bots']; onclose: () => void } =
    $props();

  let bot = $state('greedy');
  let games = $state(100);
  const errand = new Errand<Trial>();

  async function start(event: SubmitEvent) {
    event.preventDefault();
    await editor.settle();
    await errand.start(`/api/decks/${editor.deck.id}/trial`, { bot, games });
  }
</script>

<Dialog title="Test this deck" {onclose}>
  <div class="trial">
    <p>A bot plays both sides against each starter, and the decks take turns to go first.</p>
    <form onsubmit={start}>
      <label>
        <span class="caption">Bot</span>
        <select class="field" bind:value={bot}>
          {#each bots as { name } (name)}<option>{name}</option>{/each}
        </select>
      </label>
      <label>
        <span class="caption">Games each</span>
        <select class="field" bind:value={games}>
          {#each LENGTHS as length (length)}<option value={length}>{length}</option>{/each}
        </select>
      </label>
      <button class="button primary" aria-disabled={errand.busy}>Start</button>
    </form>
    <ErrandBar {errand} unit="games" />
    <p class="visually-hidden" role="status">
      {errand.state?.status === 'done' ? 'The test has finished.' : ''}
    </p>
    {#if errand.result?.overall.games}<WinRates trial={errand.result} />{/if}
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
