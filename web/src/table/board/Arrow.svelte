<script lang="ts">
  import { distance, type Point } from '../elements';

  let { from, to, colour }: { from: Point; to: Point; colour: string } = $props();

  const HEAD = 22;
  const bend = $derived({
    x: (from.x + to.x) / 2 + (to.y - from.y) * 0.12,
    y: (from.y + to.y) / 2 - Math.abs(to.x - from.x) * 0.16,
  });
  const angle = $derived(Math.atan2(to.y - bend.y, to.x - bend.x));
  const neck = $derived({ x: to.x - HEAD * Math.cos(angle), y: to.y - HEAD * Math.sin(angle) });
  const curve = $derived(`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`);
</script>

{#if distance(from, to) > 2 * HEAD}
  <svg aria-hidden="true" style:color={colour}>
    <path class="shade" d={curve} />
    <path class="shaft" d={curve} />
    <path
      class="head"
      d="M0 0l-30 -16l7 16l-7 16z"
      transform="translate({to.x} {to.y}) rotate({(angle * 180) / Math.PI})"
    />
  </svg>
{/if}

<style>
  svg {
    position: fixed;
    inset: 0;
    z-index: 20;
    width: 100%;
    height: 100%;
    pointer-events: none;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shade {
    stroke: #000b;
    stroke-width: 12;
    stroke-dasharray: 10 16;
  }
  .shaft {
    stroke: currentColor;
    stroke-width: 8;
    stroke-dasharray: 10 16;
  }
  .head {
    fill: currentColor;
    stroke: #000b;
    stroke-width: 2;
  }
</style>
