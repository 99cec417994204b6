<!-- Bots play the same deals with the card and without it. The estimate narrows as they go. -->
<script lang="ts">
  import { BackgroundJob } from '../net/background-job.svelte';
  import JobProgress from '../ui/JobProgress.svelte';
  import Icon from '../ui/Icon.svelte';
  import { strengthPath } from './calls';
  import { areSame } from './cells';
  import type { Draft } from './draft.svelte';
  import Finding from './Finding.svelte';
  import type { CustomCard, Strength } from '../protocol';
  import type { Cells } from './columns';

  interface Props {
    draft: Draft;
    disabled: boolean;
    ready: () => Promise<CustomCard | undefined>;
  }

  /** The scale runs this far each way, or further if the interval does. */
  const LEAST_REACH = 0.1;

  let { draft, disabled, ready }: Props = $props();

  const job = new BackgroundJob<Strength>();
  let tested = $state.raw<Cells>();

  async function start() {
    const card = job.busy ? undefined : await ready();
    if (!card) return;
    tested = draft.cells;
    await job.start(strengthPath(draft.rules, card.id));
  }

  const percent = (rate: number) => `${(100 * rate).toFixed(1)}%`;
  const points = (rate: number) => `${rate < 0 ? '−' : '+'}${Math.abs(100 * rate).toFixed(1)}`;
</script>

<button class="button" {disabled} onclick={start}><Icon name="scales" />How strong is it?</button>
<JobProgress {job} unit="games" />
{#if job.result}
  {const { verdict, method, before, after, change } = $derived(job.result)}
  {const reach = $derived(Math.max(LEAST_REACH, -change.low, change.high))}
  {const at = (rate: number) => `${50 + (48 * rate) / reach}%`}
  <Finding {verdict} {method} isStale={!!tested && !areSame(tested, draft.cells)}>
    <svg aria-hidden="true">
      <line class="axis" x1="0" x2="100%" y1="12" y2="12" />
      <line class="axis" x1="50%" x2="50%" y1="0" y2="24" />
      <line class="interval" x1={at(change.low)} x2={at(change.high)} y1="12" y2="12" />
      <circle cx={at(change.value)} cy="12" r="6" />
      <text x="0" y="38">Weaker</text>
      <text x="50%" y="38" text-anchor="middle">Even</text>
      <text x="100%" y="38" text-anchor="end">Stronger</text>
    </svg>
    <p>
      Decks won {percent(after)} with it and {percent(before)} without:
      <b>{points(change.value)} points</b>, with a 95% interval of {points(change.low)} to
      {points(change.high)}.
    </p>
  </Finding>
{/if}
<p class="visually-hidden" role="status">{job.busy ? '' : job.result?.verdict}</p>

<style>
  svg {
    width: 100%;
    height: 42px;
    font-size: 0.8rem;
    fill: var(--ink-dim);
  }
  .axis {
    stroke: var(--ink-dim);
  }
  .interval {
    opacity: 0.6;
    stroke: var(--accent);
    stroke-width: 8;
    stroke-linecap: round;
  }
  circle {
    fill: var(--accent);
  }
</style>
