<!-- One move's grade and cost, and the expert's way. It is phrasing content, to fit in a button. -->
<script lang="ts">
  import { hasAdvice, isFault, percent, when } from './chances';
  import type { JudgedMove } from '../protocol';

  let { move }: { move: JudgedMove } = $props();

  const { grade, chance, loss } = $derived(move);
  const verb = $derived(grade === 'timeout' ? '' : grade === 'forced' ? 'had to' : 'chose to');
</script>

<span class="head">
  <b class={['grade', grade, { fault: isFault(grade) }]}>{grade}</b>
  <span>{when(move)}</span>
  {#if percent(chance) !== percent(chance - loss)}
    <span class="cost">{percent(chance)} to {percent(chance - loss)}</span>
  {/if}
</span>
<span class="text">{move.player} {verb} {move.words}.</span>
{#if hasAdvice(grade)}
  <span class="text advice">The master would {move.expert_words}. {move.expert_why}</span>
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: baseline;
    color: var(--ink-dim);
  }
  .grade {
    font: 700 0.85rem var(--font-display);
    color: var(--good);
    text-transform: uppercase;
    letter-spacing: 0.06em;
  }
  .fault {
    color: var(--bad);
  }
  .inaccuracy {
    color: #ffd56b;
  }
  .forced,
  .timeout {
    color: var(--ink-dim);
  }
  .cost {
    margin-left: auto;
    font-family: var(--font-numbers);
    color: var(--ink);
  }
  .text {
    display: block;
    overflow-wrap: anywhere;
  }
  .advice {
    color: var(--ink-dim);
  }
</style>
