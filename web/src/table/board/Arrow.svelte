<!-- From the edge of one thing to the edge of another, behind all that is marked `data-legible`. -->
<script lang="ts">
  import { centreOf, distance, edgeOf, elementOf, type Point } from '../elements';
  import type { Key } from '../keys';

  let { from, to, colour }: { from: Key; to: Key | Point; colour: string } = $props();
  const id = $props.id();

  const HEAD = 20;
  /** Cards glide and forecasts arrive while an arrow stands, so it looks again this often. */
  const REFRESH_MS = 120;

  let shape = $state.raw<ReturnType<typeof measure>>();

  function measure() {
    const [source, target] = [elementOf(from), typeof to === 'string' ? elementOf(to) : to];
    if (!source || !target) return undefined;
    const isElement = target instanceof Element;
    const start = edgeOf(source, isElement ? centreOf(target) : target);
    const tip = isElement ? edgeOf(target, centreOf(source)) : target;
    if (distance(start, tip) < HEAD) return undefined;
    const bend = {
      x: (start.x + tip.x) / 2 + (tip.y - start.y) * 0.08,
      y: (start.y + tip.y) / 2 - Math.abs(tip.x - start.x) * 0.08,
    };
    const angle = Math.atan2(tip.y - bend.y, tip.x - bend.x);
    const neck = { x: tip.x - HEAD * Math.cos(angle), y: tip.y - HEAD * Math.sin(angle) };
    return {
      shaft: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`,
      head: `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})`,
      holes: [...document.querySelectorAll('[data-arena] [data-legible]')].map((element) =>
        element.getBoundingClientRect(),
      ),
    };
  }

  $effect(() => {
    shape = measure();
    const timer = setInterval(() => (shape = measure()), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if shape}
  <svg aria-hidden="true" style:color={colour} data-arrow>
    <mask {id} maskUnits="userSpaceOnUse">
      <rect width="100%" height="100%" fill="white" />
      {#each shape.holes as { x, y, width, height }, index (index)}
        <rect {x} {y} {width} {height} rx="5" fill="black" />
      {/each}
    </mask>
    <g mask="url(#{id})">
      <path class="shade" d={shape.shaft} />
      <path class="shaft" d={shape.shaft} />
      <path class="beads" d={shape.shaft} />
      <path class="head" d="M0 0l-27 -15l6 15l-6 15z" transform={shape.head} />
    </g>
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
    stroke-width: 11;
  }
  .shaft {
    stroke: currentColor;
    stroke-width: 7;
  }
  .beads {
    stroke: #fffc;
    stroke-width: 2.5;
    stroke-dasharray: 5 11;
  }
  .head {
    fill: currentColor;
    stroke: #000b;
    stroke-width: 2;
  }
</style>
