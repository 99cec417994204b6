<!-- An icon that a rulebook names. If there is no such icon, the initial of `label` stands in. -->
<script lang="ts">
  import { iconPaths } from './icon-paths.svelte';

  let { name, label }: { name: string; label: string } = $props();

  const paths = $derived(iconPaths(name));
</script>

<svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
  {#each paths as d, index (index)}
    <path {d} />
  {:else}
    <text x="256" y="440">{[...label][0]?.toUpperCase()}</text>
  {/each}
</svg>

<style>
  .icon {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.125em;
    fill: currentColor;
  }
  text {
    font: 700 520px var(--font-numbers);
    text-anchor: middle;
  }
</style>
