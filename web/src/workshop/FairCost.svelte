<!-- Bots play the card at several costs, and the fairest can be taken with one press. -->
<script lang="ts">
  import { BackgroundJob } from '../net/background-job.svelte';
  import type { CustomCard, FairCost } from '../protocol';
  import Icon from '../ui/Icon.svelte';
  import JobProgress from '../ui/JobProgress.svelte';
  import { fairCostPath } from './calls';
  import { areSame } from './cells';
  import type { Cells } from './columns';
  import type { Draft } from './draft.svelte';
  import Finding from './Finding.svelte';

  interface Props {
    draft: Draft;
    disabled: boolean;
    ready: () => Promise<CustomCard | undefined>;
  }

  let { draft, disabled, ready }: Props = $props();

  const job = new BackgroundJob<FairCost>();
  let tested = $state.raw<Cells>();
  let opener: HTMLElement;

  async function start() {
    const card = job.busy ? undefined : await ready();
    if (!card) return;
    tested = draft.cells;
    await job.start(fairCostPath(draft.rules, card.id));
  }

  function take(cost: number) {
    draft.typed.cost = String(cost);
    opener.focus(); // The pressed button is about to go.
  }
</script>

<button class="button" {disabled} onclick={start} bind:this={opener}>
  <Icon name="cut-diamond" />Suggest a fair cost
</button>
<JobProgress {job} unit="games" />
{#if job.result}
  {const { cost, verdict, evidence, method } = $derived(job.result)}
  <Finding
    {verdict}
    {method}
    isStale={!!tested && !areSame(tested, { ...draft.cells, cost: tested.cost })}
  >
    <p>{evidence}</p>
    {#if Number(draft.cells.cost) !== cost}
      <button class="button" onclick={() => take(cost)}>Make it cost {cost}</button>
    {/if}
  </Finding>
{/if}
<p class="visually-hidden" role="status">{job.busy ? '' : job.result?.verdict}</p>
