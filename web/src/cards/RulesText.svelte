<script lang="ts">
  import { useGame } from '../game/context';
  import { marked } from './text';

  let { text }: { text: string } = $props();
  const game = $derived.by(useGame());
</script>

{#each marked(game, text) as run, index (index)}{#if run.bold}<b>
      {run.text}
    </b>{:else}{run.text}{/if}{/each}

<style>
  b {
    font-weight: 700;
    color: var(--keyword, inherit);
  }
</style>
