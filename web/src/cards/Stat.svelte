<!-- A number in its shape. It is as wide as --stat. -->
<script lang="ts">
  interface Props {
    kind: 'cost' | 'attack' | 'health';
    value: number;
    /** How far above or below the printed value it is, leaving damage aside. */
    change?: number;
    damaged?: boolean;
  }

  const SHAPES = {
    cost: 'M20 2.5a17.5 17.5 0 1 0 0 35a17.5 17.5 0 1 0 0-35z',
    attack: 'M20 0 40 20 20 40 0 20z',
    health:
      'M20 38.5C9 30 1.5 23 1.5 14 1.5 3 15 0 20 8.5 25 0 38.5 3 38.5 14c0 9-7.5 16-18.5 24.5z',
  };

  let { kind, value, change = 0, damaged = false }: Props = $props();
  const better = $derived(kind === 'cost' ? change < 0 : change > 0);
</script>

<svg
  class={['stat', kind, { better, worse: change !== 0 && !better, damaged }]}
  viewBox="0 0 40 40"
  data-legible
>
  <path class="edge" d={SHAPES[kind]} />
  <path class="body" d={SHAPES[kind]} />
  <path class="gloss" d={SHAPES[kind]} />
  {#if damaged}<path class="crack" d="m20 7-4 7 7 6-6 7 3 11" />{/if}
  <text x="20" y={kind === 'health' ? 28 : 28.5} class={{ long: value > 9 }}>{value}</text>
  {#if change}<path class="arrow" d={change > 0 ? 'M26 10h16L34-3z' : 'M26-1h16L34 12z'} />{/if}
</svg>

<style>
  .stat {
    position: absolute;
    width: var(--stat);
    overflow: visible;
    stroke-linejoin: round;
  }
  .cost {
    --fill: #1b6fd6;
    --rim: #bfe4ff;
  }
  .attack {
    --fill: #c77d08;
    --rim: #ffe7a3;
  }
  .health {
    --fill: #c81e3a;
    --rim: #ffc4c4;
  }
  .better {
    --fill: #15873f;
    --rim: #a6ffbe;
  }
  .worse {
    --fill: #6a35a8;
    --rim: #e4c6ff;
  }
  .edge {
    stroke: #0a0608;
    stroke-width: 5;
  }
  .body {
    fill: var(--fill);
    stroke: var(--rim);
    stroke-width: 1.8;
  }
  .gloss {
    fill: #ffffff30;
    clip-path: inset(0 0 54%);
  }
  text {
    font: 700 25px var(--font-numbers);
    text-anchor: middle;
    fill: white;
    stroke: color-mix(in srgb, var(--fill) 30%, black);
    stroke-width: 4;
    paint-order: stroke;
  }
  .long {
    font-size: 22px;
    letter-spacing: -1px;
  }
  .arrow {
    fill: var(--rim);
    stroke: #0a0608;
    stroke-width: 4;
    paint-order: stroke;
  }
  .damaged .body {
    fill: #fff0ea;
    stroke: #e0142f;
    stroke-width: 2.5;
  }
  .damaged text {
    fill: #c00018;
    stroke: #fff0ea;
  }
  .crack {
    fill: none;
    stroke: #e0142f;
    stroke-width: 2;
    opacity: 0.45;
  }
</style>
