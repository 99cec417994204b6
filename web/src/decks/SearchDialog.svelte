<!-- "Finish this deck" and "Suggest swaps": bots try cards, and the player accepts or declines. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { faceOf } from '../cards/faces';
  import { inspectable } from '../cards/inspect.svelte';
  import { useGame } from '../game/context';
  import { BackgroundJob } from '../net/background-job.svelte';
  import type { DeckAdvice, Estimate } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import JobProgress from '../ui/JobProgress.svelte';
  import type { Collection } from '../workshop/collection';
  import { replacement } from './draft';
  import type { Editor } from './editor.svelte';

  const LENGTHS = [300, 1000, 3000];

  interface Props {
    editor: Editor;
    collection: Collection;
    /** The deck lacks cards or a Paragon. */
    isShort: boolean;
    onclose: () => void;
  }

  let { editor, collection, isShort, onclose }: Props = $props();
  const game = $derived.by(useGame());

  // svelte-ignore state_referenced_locally
  let games = $state(LENGTHS[isShort ? 0 : 1]);
  const job = new BackgroundJob<DeckAdvice>();
  const advice = $derived(job.result);
  const paragon = $derived(advice?.paragon !== editor.deck.paragon ? advice?.paragon : null);

  const percent = (share: number) => Math.round(share * 100);
  const range = ({ low, high }: Estimate) => `${percent(low)} to ${percent(high)}`;

  async function start(event?: SubmitEvent) {
    event?.preventDefault();
    await editor.settle();
    await job.start(`/api/decks/${editor.deck.id}/search`, { games });
  }

  function accept({ cards, paragon }: DeckAdvice) {
    editor.edit(replacement(editor.deck, { ...editor.deck, cards, paragon }));
    onclose();
  }

  onMount(() => void start());
</script>

{#snippet card(name: string)}
  {const face = $derived(faceOf(collection.cardSet, name))}
  <span {@attach inspectable(() => ({ face, game }))}>{name}</span>
{/snippet}

<Dialog title={isShort ? 'Finish this deck' : 'Suggest swaps'} {onclose}>
  <div class="search">
    <p>
      A bot tries cards against the starters, {isShort
        ? 'and keeps all that you have chosen.'
        : 'and looks for a few that would do better than yours.'}
    </p>
    <form onsubmit={start}>
      <label>
        <span class="caption">Games</span>
        <select class="field" bind:value={games}>
          {#each LENGTHS as length (length)}<option value={length}>{length}</option>{/each}
        </select>
      </label>
      <button class="button" aria-disabled={job.busy}>Search again</button>
    </form>
    <JobProgress {job} unit="games" />
    <p role="status">
      {#if advice}
        {#if !isShort && !advice.gain}No better deck was found. This one{:else}The new deck{/if}
        won {percent(advice.rate.value)}% ({range(advice.rate)}%) of {advice.games} fresh games by the
        {advice.bot} bot.
        {#if advice.gain}
          That is {percent(advice.gain.value)} points ({range(advice.gain)}) more than yours won on
          the same deals{advice.gain.low > 0 ? '.' : ', which may be chance.'}
        {/if}
      {/if}
    </p>
    {#if advice && (advice.swaps.length || paragon)}
      <ul aria-label="Changes" class={{ adds: isShort }}>
        {#if paragon}<li><b>{@render card(paragon)}</b></li>{/if}
        {#each advice.swaps as swap (swap)}
          <li>
            <b>{swap.copies} {@render card(swap.add)}</b>
            {#if swap.remove}for {@render card(swap.remove)}{/if}
          </li>
        {/each}
      </ul>
      <button class="button primary" onclick={() => accept(advice)}>
        {isShort ? 'Add these cards' : 'Make these swaps'}
      </button>
    {/if}
  </div>
</Dialog>

<style>
  .search {
    display: grid;
    gap: 0.9rem;
  }
  p,
  ul {
    margin: 0;
  }
  ul {
    padding: 0;
    list-style: none;
    line-height: 1.6;
  }
  .adds {
    columns: 11rem;
  }
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
    align-items: end;
  }
  [aria-disabled='true'] {
    opacity: 0.5;
  }
</style>
