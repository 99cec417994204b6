<!-- Somewhere that a card can be put, or the card that has just been put there. -->
<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { faceOf } from '../../cards/faces';
  import { placeKey } from '../keys';
  import { useBoard } from './guide';
  import Pressable from './Pressable.svelte';

  let { place, label }: { place: string; label: string } = $props();
  const { scene, guide } = useBoard();
</script>

<div class="place">
  <Pressable key={placeKey(place)} {label}>
    {#if guide?.placed}
      <span class="halo placed">
        <Card face={faceOf(scene.cardSet, guide.placed.name)} variant="tile" />
      </span>
    {:else}
      <span class="halo open"></span>
    {/if}
  </Pressable>
</div>

<style>
  .place {
    position: absolute;
    inset: 0;
  }
  .placed {
    opacity: 0.8;
  }
  .open {
    position: absolute;
    inset: 0 var(--place-inset, 0);
    background:
      linear-gradient(var(--glow) 0 0) center / min(1.1em, 60%) 2px no-repeat,
      linear-gradient(var(--glow) 0 0) center / 2px min(1.1em, 12%) no-repeat,
      color-mix(in srgb, var(--glow) 16%, transparent);
  }
</style>
