<!-- A line of winning chances, which fills its positioned parent. Children are drawn over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pathsOf } from './chances';

  let { chances, children }: { chances: (number | null)[]; children?: Snippet } = $props();

  const total = $derived(Math.max(chances.length - 1, 1));
  const { line, area } = $derived(pathsOf(chances));
</script>

<svg class="plot" aria-hidden="true">
  <svg class="ahead" height="50%" viewBox="0 0 {total} 50" preserveAspectRatio="none">
    <path d={area} />
  </svg>
  <svg class="behind" y="50%" height="50%" viewBox="0 50 {total} 50" preserveAspectRatio="none">
    <path d={area} />
  </svg>
  <line x2="100%" y1="50%" y2="50%" />
  <svg class="line" viewBox="0 0 {total} 100" preserveAspectRatio="none"><path d={line} /></svg>
  {@render children?.()}
</svg>

<style>
  .plot {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    background: var(--ground);
    outline: 1px solid var(--line);
  }
  .ahead {
    fill: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  .behind {
    fill: color-mix(in srgb, var(--theirs) 45%, transparent);
  }
  .line {
    overflow: visible;
  }
  .line path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  line {
    stroke: var(--ink-dim);
    stroke-dasharray: 2 4;
  }
</style>
