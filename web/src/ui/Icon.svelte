<script lang="ts">
  import paths from 'virtual:icons';
  import type { IconName } from './icons';

  let { name }: { name: IconName } = $props();
</script>

<svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
  {#each paths[name] as d, index (index)}<path {d} />{/each}
</svg>

<style>
  .icon {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.125em;
    fill: currentColor;
  }
</style>
