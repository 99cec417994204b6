<script lang="ts">
  import { marked } from './text';

  let { text }: { text: string } = $props();
</script>

{#each marked(text) as run, index (index)}{#if run.bold}<b>
      {run.text}
    </b>{:else}{run.text}{/if}{/each}

<style>
  b {
    font-weight: 700;
    color: var(--keyword, inherit);
  }
</style>
