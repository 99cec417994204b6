<!-- Two rows of slots, the melee row nearer the enemy. -->
<script lang="ts">
  import type { Position, Seat } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
  import { placeKey } from '../keys';
  import { nearSeat, placeName } from '../scene';
  import BoardPiece from './BoardPiece.svelte';
  import { useBoard } from './guide';
  import Place from './Place.svelte';
  import { land, perish } from './transitions';

  let { position, seat, columns }: { position: Position; seat: Seat; columns: number } = $props();
  const { scene, guide } = useBoard();

  const isNear = $derived(seat === nearSeat(scene));
  const places = $derived(
    (isNear ? ['m', 'r'] : ['r', 'm']).flatMap((row) =>
      Array.from({ length: columns }, (_, at) => `${row}${at + 1}`),
    ),
  );
</script>

<div class="area">
  <div class="rows" style:--columns={columns}>
    {#each places as place (place)}
      {const here = $derived(position.players[seat].board.filter((piece) => piece.place === place))}
      <div class="slot" data-drop={isNear ? placeKey(place) : undefined}>
        <Icon name={place.startsWith('m') ? 'crossed-swords' : 'high-shot'} />
        {#each here as piece (piece.id)}
          <div class="piece" in:land out:perish><BoardPiece {piece} {seat} {position} /></div>
        {/each}
        {#if guide?.placingSeat === seat && guide.glow(placeKey(place))}
          <Place {place} label="The {placeName(place)}." />
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .area {
    display: grid;
    place-content: center;
    flex: 1;
    padding: 0.25em;
    container-type: size;
  }
  .rows {
    --slot: min(100cqw / var(--columns) - 0.6em, (50cqh - 0.55em) / 1.2);
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--slot));
    gap: 0.5em min(var(--slot) * 0.42, 100cqw / var(--columns) - var(--slot));
  }
  .slot {
    position: relative;
    display: grid;
    place-content: center;
    aspect-ratio: 5 / 6;
    background: #1a0e0659;
    border-radius: 9% / 7.5%;
    box-shadow:
      inset 0 0.2em 0.7em #000a,
      0 0 0 1px #f3c06426,
      0 2px 0 #ffdf9e1f;
  }
  .slot > :global(.icon) {
    font-size: calc(var(--slot) * 0.42);
    color: #f3c0641f;
  }
  .piece {
    position: absolute;
    inset: 0;
  }
</style>
