<!-- What a game in progress says of the cards that its maker brought. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { CardSet } from '../protocol';
  import type { Match } from '../table/match.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import CustomCards from './CustomCards.svelte';
  import type { Game } from './games';

  let { match, game, cardSet }: { match: Match; game: Game; cardSet: CardSet } = $props();

  const { table } = $derived(match.state);
  let reading = $state(false);
  let understood = $state(false);
</script>

{#if table.custom}
  <button class="button quiet" onclick={() => (reading = true)}>
    <Icon name="sparkles" /><small>Custom cards</small>
  </button>
{/if}
<div class="dialogs">
  {#if reading}<CustomCards {game} {cardSet} onclose={() => (reading = false)} />{/if}
  {#if table.called_off && match.position.outcome && !understood}
    <!-- It opens after the result, so as to be in front. -->
    {#await tick() then}
      <Dialog title="The game was stopped" onclose={() => (understood = true)}>
        The last move did more than this server allows, so it was not made. Whoever made the table
        loses, since they brought the cards.
      </Dialog>
    {/await}
  {/if}
</div>

<style>
  button.button {
    flex-wrap: wrap;
    gap: 0 0.3em;
    align-self: center;
    width: min-content;
    min-height: 2.9em;
    padding: 0.3em 0.5em;
    color: var(--accent);
  }
  .dialogs {
    display: contents;
    font-size: 1rem;
  }
  @media (orientation: landscape) and (width >= 1200px) {
    button.button {
      width: 100%;
    }
  }
  @media (orientation: portrait) {
    button.button {
      flex-wrap: nowrap;
      text-align: left;
    }
  }
</style>
