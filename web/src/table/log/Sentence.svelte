<!-- A sentence of a log, in which each card's name enlarges that card. -->
<script lang="ts">
  import { faceOf } from '../../cards/faces';
  import { inspectable } from '../../cards/inspect.svelte';
  import type { Scene } from '../scene';
  import { splitAtCards } from './entries';

  let { text, scene }: { text: string; scene: Scene } = $props();

  const describe = (name: string) => () => ({
    face: faceOf(scene.cardSet, name),
    game: scene.game,
  });
</script>

{#each splitAtCards(scene.cardSet, text) as part, at (at)}{#if at % 2}<b
      {@attach inspectable(describe(part))}
    >
      {part}
    </b>{:else}{part}{/if}{/each}

<style>
  b {
    cursor: help;
  }
  b:hover {
    color: var(--accent);
  }
</style>
