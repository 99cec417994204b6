<!-- Winning chances over the game. An unseen slider lies over it, for pointer, keys and speech. -->
<script lang="ts">
  import { percent } from './chances';
  import Plot from './Plot.svelte';

  interface Props {
    /** Those of `top`, after each number of moves. */
    chances: (number | null)[];
    top: string;
    bottom: string;
    /** The numbers of moves after which a costly one was made. */
    marks: number[];
    at: number;
    onseek: (moves: number) => void;
  }

  let { chances, top, bottom, marks, at, onseek }: Props = $props();

  const total = $derived(Math.max(chances.length - 1, 1));
  const now = $derived(chances[at] ?? null);
  const reading = $derived(
    now === null ? 'not judged' : `${top} ${percent(now)}, ${bottom} ${percent(1 - now)}`,
  );

  const across = (moves: number) => `${(moves / total) * 100}%`;
  const down = (chance: number | null) => `${100 - (chance ?? 0.5) * 100}%`;
</script>

<div class="graph">
  <p class="top"><span>{top}</span> <b>{now === null ? '' : percent(now)}</b></p>
  <div class="plot">
    <Plot {chances}>
      <line class="now" x1={across(at)} x2={across(at)} y2="100%" />
      {#each marks as mark (mark)}
        <circle cx={across(mark)} cy={down(chances[mark] ?? null)} r={mark === at ? 6 : 4} />
      {/each}
    </Plot>
    <input
      type="range"
      min="0"
      max={chances.length - 1}
      value={at}
      aria-label="Winning chances"
      aria-valuetext="After {at} of {chances.length - 1} moves: {reading}"
      oninput={(event) => onseek(event.currentTarget.valueAsNumber)}
    />
  </div>
  <p class="bottom"><span>{bottom}</span> <b>{now === null ? '' : percent(1 - now)}</b></p>
</div>

<style>
  .graph {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  p {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
    margin: 0;
    font-family: var(--font-numbers);
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .top {
    color: var(--accent);
  }
  .bottom {
    color: var(--theirs);
  }
  .plot {
    position: relative;
    height: var(--plot-height, 7rem);
  }
  .plot:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    touch-action: pan-y;
    appearance: none;
    cursor: pointer;
    opacity: 0;
  }
  /* A wider thumb would shift a click from the move that is drawn under it. */
  input::-webkit-slider-thumb {
    width: 1px;
    height: 7rem;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 1px;
    border: 0;
  }
  .now {
    stroke: var(--ink);
    stroke-width: 2;
  }
  circle {
    fill: var(--bad);
    stroke: var(--ground);
    stroke-width: 1.5;
  }
</style>
