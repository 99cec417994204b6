<!-- Two rows of slots, the melee row nearer the enemy. -->
<script lang="ts">
  import type { Position, Seat } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
  import { placeKey } from '../keys';
  import { nearSeat, placeName } from '../scene';
  import BoardPiece from './BoardPiece.svelte';
  import { useBoard } from './guide';
  import Place from './Place.svelte';
  import { land, leave } from './transitions';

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
          <div class="piece" in:land out:leave><BoardPiece {piece} {seat} {position} /></div>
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
    margin: 0.35em 0.3em;
    container-type: size;
  }
  .rows {
    --column: calc(100cqw / var(--columns));
    --slot: min(var(--column) - 0.45em, 50cqh * 1.2);
    display: grid;
    grid-auto-rows: min(50cqh - 0.25em, var(--slot) * 1.4);
    grid-template-columns: repeat(var(--columns), var(--slot));
    gap: 0.5em min(var(--slot) * 0.25, var(--column) - var(--slot));
  }
  .slot {
    position: relative;
    display: grid;
    place-content: center;
    background: #1a0e0659;
    border-radius: 0.6em;
    box-shadow:
      inset 0 0.2em 0.7em #000a,
      0 0 0 1px #f3c06426,
      0 2px 0 #ffdf9e1f;
  }
  .slot > :global(.icon) {
    font-size: min(var(--slot) * 0.42, 26cqh);
    color: #f3c0641f;
  }
  .piece {
    position: absolute;
    inset: 0;
  }
</style>
