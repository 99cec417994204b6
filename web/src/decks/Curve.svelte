<script lang="ts">
  import { costCurve, DEAREST_BAR, type Entry } from '../lobby/decks';

  /** So that the first few cards do not fill the chart. */
  const LEAST_TALLEST = 6;

  let { entries }: { entries: Entry[] } = $props();

  // A card that no longer exists has no cost.
  const counts = $derived(costCurve(entries.filter(({ face }) => face.type)));
  const tallest = $derived(Math.max(LEAST_TALLEST, ...counts));
  const costAt = (bar: number) => (bar ? `${bar + 1}${bar + 1 < DEAREST_BAR ? '' : '+'}` : '0–1');
  const spoken = $derived(counts.map((count, bar) => `${count} at ${costAt(bar)}`).join(', '));
</script>

<div class="curve" role="img" aria-label="Cards by cost: {spoken}">
  {#each counts as count, bar (bar)}
    <div>
      <b>{count || ''}</b>
      <i style:height="calc(2px + {count / tallest} * 2.1rem)"></i>
      {costAt(bar)}
    </div>
  {/each}
</div>

<style>
  .curve {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.25rem;
    align-items: end;
    height: 4.2rem;
    font: 500 0.8rem/1.2 var(--font-numbers);
  }
  b {
    color: var(--ink);
  }
  i {
    display: block;
    background: linear-gradient(var(--glow), var(--tint));
    border-radius: 2px 2px 0 0;
    transition: height 0.2s;
  }
</style>
