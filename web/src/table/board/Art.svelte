<script lang="ts">
  import type { CardFace } from '../../protocol';

  let { face }: { face: CardFace } = $props();
</script>

<svg viewBox="0 0 512 512" aria-hidden="true">
  {#each face.icon as d, index (index)}<path {d} />{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: currentColor;
  }
</style>
