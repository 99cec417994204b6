<!-- Up to nine cards and their cut marks, in a space that fits both A4 and US Letter. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import type { CardFace } from '../protocol';
  import PlainFace from './PlainFace.svelte';

  interface Props {
    faces: CardFace[];
    savesInk: boolean;
  }

  // In millimetres.
  const [WIDTH, HEIGHT, MARGIN, MARK] = [63, 88, 7, 6];
  const [RIGHT, BOTTOM] = [3 * WIDTH + 2 * MARGIN, 3 * HEIGHT + 2 * MARGIN];
  const MARKS = [0, 1, 2, 3]
    .map((cut) => [MARGIN + cut * WIDTH, MARGIN + cut * HEIGHT])
    .map(
      ([x, y]) => `M${x} 0v${MARK}M${x} ${BOTTOM}v-${MARK}M0 ${y}h${MARK}M${RIGHT} ${y}h-${MARK}`,
    )
    .join('');

  let { faces, savesInk }: Props = $props();
</script>

<div
  class="sheet"
  role="img"
  aria-label="A page with {faces.map(({ name }) => name).join(', ')}"
  style:--width="{WIDTH}mm"
  style:--height="{HEIGHT}mm"
  style:padding="{MARGIN}mm"
>
  <svg viewBox="0 0 {RIGHT} {BOTTOM}"><path d={MARKS} /></svg>
  {#each faces as face, index (index)}
    <div class={{ bordered: !savesInk }} data-printed={face.name}>
      {#if savesInk}<PlainFace {face} />{:else}<Card {face} />{/if}
    </div>
  {/each}
</div>

<style>
  .sheet {
    position: relative;
    display: grid;
    flex: none;
    grid-template: repeat(3, var(--height)) / repeat(3, var(--width));
    width: max-content;
    margin-inline: auto;
    background: white;
    break-inside: avoid;
    print-color-adjust: exact;
    forced-color-adjust: none;
  }
  svg {
    position: absolute;
    inset: 0;
    stroke: black;
    stroke-width: 0.2;
  }
  /* The border forgives a cut that is a little off. */
  .bordered {
    padding: 2mm 1.5mm;
    background: #0b0b0f;
  }
  /* A PDF has no blur, and readers draw its stand-in as a grey box. */
  .bordered :global(*) {
    text-shadow: none !important;
    box-shadow: none !important;
  }
</style>
