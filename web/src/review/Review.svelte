<!-- A game's review, beside its replay. `at` counts the record's moves made so far. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { BackgroundJob } from '../net/background-job.svelte';
  import { profile } from '../net/profile.svelte';
  import type { GameReview, Seat, Spot } from '../protocol';
  import { other } from '../table/position';
  import JobProgress from '../ui/JobProgress.svelte';
  import Icon from '../ui/Icon.svelte';
  import { chancesOf, hasAdvice } from './chances';
  import Graph from './Graph.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    id: string;
    names: [string, string];
    viewer: Seat | null;
    at: number;
    onseek: (moves: number) => void;
    /** Told the cards that the advice on show speaks of. */
    onadvise: (cards: Spot[]) => void;
  }

  let { id, names, viewer, at, onseek, onadvise }: Props = $props();

  const job = new BackgroundJob<GameReview>();
  const review = $derived(job.result);
  const total = $derived(job.state?.total ?? 0);
  const isDone = $derived(job.state?.status === 'done');
  const near = $derived(viewer ?? 0);
  const next = $derived(review?.moves[at]);
  let heading = $state<HTMLElement>();

  const begin = () => void job.start(`/api/replays/${id}/review`);

  function start() {
    heading?.focus(); // The button is about to go.
    begin();
  }

  $effect(() => {
    const cards = next?.grade && hasAdvice(next.grade) ? next.expert_cards : [];
    onadvise(cards.filter((card) => card.zone !== 'hand' || (viewer ?? card.seat) === card.seat));
  });

  // Work needs a profile, and merely following a link should not make one.
  onMount(() => {
    if (profile.token) begin();
  });
</script>

<section aria-label="Review">
  <h2 class="visually-hidden" tabindex="-1" bind:this={heading}>Review</h2>
  {#if !review && !job.busy}
    <p class="note">
      See how the chances swung, which moves cost most, and what the master would have played. Each
      move is judged by what its player could see.
    </p>
  {/if}
  <JobProgress {job} unit="moves" />
  {#if !job.busy && !isDone}
    <button class="button primary" onclick={start}>
      <Icon name="light-bulb" />
      {job.state ? 'Start again' : 'Review this game'}
    </button>
  {/if}
  <span class="visually-hidden" role="status">{isDone ? 'The review is ready.' : ''}</span>

  {#if review && !total}
    <p class="note">No move has been made.</p>
  {:else if review}
    <Graph
      chances={chancesOf(review, total, near)}
      top={names[near]}
      bottom={names[other(near)]}
      marks={review.costliest.flat()}
      {at}
      {onseek}
    />
    <div class="present" role="group" aria-label="The next move">
      <h3 class="caption">{at < total ? `Next: move ${at + 1}` : 'The end'}</h3>
      {#if next?.grade}
        <Verdict move={next} />
      {:else if next}
        <p class="note">It no longer replays, so it cannot be judged.</p>
      {:else}
        <p class="note">
          {at < total ? 'It has not been reviewed yet.' : 'Pick a point on the graph to go back.'}
        </p>
      {/if}
    </div>
    {#each [near, other(near)] as seat (seat)}
      {#if review.costliest[seat].length || isDone}
        <h3 class="caption">What cost {names[seat]} most</h3>
      {/if}
      {#each review.costliest[seat] as index (index)}
        {const move = $derived(review.moves[index])}
        {#if move?.grade}
          <button class="costly" aria-current={index === at} onclick={() => onseek(index)}>
            <Verdict {move} />
          </button>
        {/if}
      {:else}
        {#if isDone}<p class="note">No costly move was found.</p>{/if}
      {/each}
    {/each}
    {#if review.problem}
      <p class="note">Some of this game no longer replays: {review.problem}</p>
    {/if}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    align-content: start;
  }
  h3,
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  h3 {
    margin-top: 0.4rem;
  }
  .note {
    color: var(--ink-dim);
  }
  /* Most verdicts fit, so what lies below seldom jumps as the game is stepped through. */
  .present {
    min-height: 7.5rem;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  .present h3 {
    margin-bottom: 0.3rem;
  }
  .costly {
    padding: 0.45rem 0.6rem;
    text-align: start;
    cursor: pointer;
    background: #ffffff08;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .costly:hover,
  .costly[aria-current='true'] {
    border-color: var(--accent);
  }
</style>
