<!-- A ring and sparks that fly out from a point. -->
<script lang="ts">
  import type { Point } from '../elements';

  interface Props {
    at: Point;
    /** How far they fly, in pixels. */
    reach: number;
    colour: string;
    delay?: number;
  }

  let { at, reach, colour, delay = 0 }: Props = $props();

  const SPARKS = 14;
  const sparks = Array.from({ length: SPARKS }, (_, index) => ({
    turn: (index + Math.random()) / SPARKS,
    share: 0.6 + 0.7 * Math.random(),
  }));
</script>

<div
  class="burst"
  style="left: {at.x}px; top: {at.y}px; color: {colour}; --reach: {reach}px; --delay: {delay}ms"
>
  <b></b>
  {#each sparks as { turn, share } (turn)}<i style="rotate: {turn}turn; --share: {share}"
    ></i>{/each}
</div>

<style>
  .burst {
    position: fixed;
  }
  b,
  i {
    position: absolute;
    opacity: 0;
    animation: 0.6s cubic-bezier(0.1, 0.7, 0.3, 1) var(--delay);
  }
  b {
    inset: calc(-1 * var(--reach));
    background: radial-gradient(
      closest-side,
      transparent 62%,
      currentColor 94%,
      #fff 97%,
      transparent
    );
    animation-name: ring;
  }
  i {
    width: 1.3em;
    height: 0.24em;
    background: linear-gradient(90deg, transparent, currentColor, #fff);
    border-radius: 1em;
    transform-origin: 0 50%;
    animation-name: spark;
  }
  @keyframes ring {
    from {
      opacity: 1;
      scale: 0.25;
    }
  }
  @keyframes spark {
    0%,
    70% {
      opacity: 1;
    }
    100% {
      transform: translateX(calc(var(--reach) * var(--share))) scale(0.4);
    }
  }
</style>
