<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { faceOf, fights, spoken } from '../../cards/faces';
  import type { Player, Seat } from '../../protocol';
  import { keyOf } from '../keys';
  import { whose } from '../scene';
  import { useBoard } from './guide';
  import Pressable from './Pressable.svelte';

  let { paragon, seat }: { paragon: NonNullable<Player['paragon']>; seat: Seat } = $props();
  const { scene } = useBoard();
  const { game, cardSet } = scene;

  const face = $derived(faceOf(cardSet, paragon.name));
  const cost = $derived(paragon.cost);
  const isPlayed = $derived(face.health > 0 && !paragon.waits);
</script>

<div class="paragon">
  <Pressable
    key={keyOf({ zone: 'paragon', seat })}
    label="{whose(scene, seat)} {game.words.paragon}{isPlayed ? ', already played' : ''}: {spoken(
      game,
      face,
    )}"
    describe={() => ({ face, game, cost })}
  >
    <span class={['halo', { played: isPlayed }]}>
      <Card {face} cost={fights(game, face) ? cost : undefined} variant="tile" />
    </span>
  </Pressable>
</div>

<style>
  .paragon {
    grid-area: paragon;
    width: var(--paragon);
    height: var(--paragon-height);
  }
  .played {
    filter: grayscale(0.9) brightness(0.75);
  }
</style>
