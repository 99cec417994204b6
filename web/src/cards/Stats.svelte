<!-- Whichever of cost, Attack and Health a card has, in its corners. -->
<script lang="ts">
  import { useGame } from '../game/context';
  import type { CardFace, Piece } from '../protocol';
  import { fights } from './faces';
  import Stat from './Stat.svelte';

  let { face, piece, cost }: { face: CardFace; piece?: Piece; cost?: number } = $props();
  const game = $derived.by(useGame());

  const { attack, health } = $derived(piece ?? face);
  const fullHealth = $derived(piece?.max_health ?? health);
  const printed = $derived(piece?.printed ?? [attack, health]);
</script>

<div class="stats">
  {#if cost !== undefined}<Stat kind="cost" value={cost} change={cost - face.cost} />{/if}
  {#if fights(game, face)}<Stat kind="attack" value={attack} change={attack - printed[0]} />{/if}
  {#if fullHealth > 0}
    <Stat
      kind="health"
      value={health}
      change={fullHealth - printed[1]}
      damaged={health < fullHealth}
    />
  {/if}
</div>

<style>
  .stats :global {
    .cost {
      top: 0;
      left: 0;
    }
    .attack {
      bottom: 0;
      left: 0;
    }
    .health {
      right: 0;
      bottom: 0;
    }
  }
</style>
