<script lang="ts">
  import { navigate } from '../../net/router.svelte';
  import CopyLink from '../../ui/CopyLink.svelte';
  import type { Match } from '../match.svelte';
  import CallOff from './CallOff.svelte';
  import type { Panel } from './panel';

  interface Props {
    match: Match;
    isLesson: boolean;
    open: (panel: Panel) => void;
  }

  let { match, isLesson, open }: Props = $props();

  const { table, position } = $derived(match.state);
  const isPlaying = $derived(table.seat !== null && !position.outcome);
</script>

<div class="menu">
  {#if table.watch}<CopyLink path="/watch/{table.watch}" label="Link to watch" />{/if}
  <button class="button" onclick={() => open('help')}>How to play</button>
  <button class="button" onclick={() => navigate('/')}>Back to the lobby</button>
  {#if isLesson}
    <button class="button" onclick={() => navigate('/learn')}>All lessons</button>
  {:else if isPlaying}
    <p>The game is kept, and the lobby leads back to it.</p>
    {#if match.canCancel}
      <CallOff {match} />
    {:else}
      <button class="button" onclick={() => open('concede')}>Concede</button>
    {/if}
  {/if}
</div>

<style>
  .menu {
    display: grid;
    gap: 0.75rem;
  }
  p {
    margin: -0.4rem 0 0;
    color: var(--ink-dim);
    text-align: center;
  }
</style>
