<!-- Whichever dialog is open. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import type { Match } from '../match.svelte';
  import Help from './Help.svelte';
  import Log from '../log/Log.svelte';
  import Menu from './Menu.svelte';
  import type { Panel } from './panel';
  import Result from './Result.svelte';

  interface Props {
    match: Match;
    isLesson: boolean;
    panel: Panel | undefined;
  }

  let { match, isLesson, panel = $bindable() }: Props = $props();

  const onclose = () => (panel = undefined);

  function concede() {
    match.concede();
    onclose();
  }
</script>

{#if panel === 'menu'}
  <Dialog title="Menu" {onclose}>
    <Menu {match} {isLesson} open={(next) => (panel = next)} />
  </Dialog>
{:else if panel === 'log'}
  <Dialog title="Log" {onclose}><Log {match} /></Dialog>
{:else if panel === 'help'}
  <Dialog title="How to play" {onclose}><Help game={match.scene.game} /></Dialog>
{:else if panel === 'concede'}
  <Dialog title="Concede this game?" {onclose}>
    {#if !match.isConnected}
      <p role="alert">The server is not answering. You can concede once it is back.</p>
    {/if}
    <div class="answers">
      <button class="button" onclick={onclose}>Play on</button>
      <button class="button primary" disabled={!match.isConnected} onclick={concede}>
        Concede
      </button>
    </div>
  </Dialog>
{:else if panel === 'result' && match.position.outcome}
  <Result {match} outcome={match.position.outcome} {onclose} />
{/if}

<style>
  p {
    margin-top: 0;
  }
  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
