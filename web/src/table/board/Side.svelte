<!-- One side of the board: a line or rows, and behind that the Relics, which take no place. -->
<script lang="ts">
  import type { Position, Seat } from '../../protocol';
  import { nearSeat } from '../scene';
  import BoardPiece from './BoardPiece.svelte';
  import { useBoard } from './guide';
  import Line from './Line.svelte';
  import Rows from './Rows.svelte';
  import { land, leave } from './transitions';

  let { position, seat }: { position: Position; seat: Seat } = $props();
  const { scene } = useBoard();
  const { board } = scene.game;

  const relics = $derived(
    position.players[seat].board.filter(({ place, host }) => !place && !host),
  );
</script>

<div class={['side', { far: seat !== nearSeat(scene), lined: board.kind === 'line' }]}>
  {#if board.kind === 'rows'}
    <Rows {position} {seat} columns={board.slots} />
  {:else}
    <Line {position} {seat} />
  {/if}
  <div class={['relics', { none: !relics.length }]}>
    {#each relics as piece (piece.id)}
      <div class="relic" in:land out:leave><BoardPiece {piece} {seat} {position} /></div>
    {/each}
  </div>
</div>

<style>
  .side {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
  }
  .lined {
    padding: 0.15em;
  }
  .far {
    flex-direction: column-reverse;
  }
  .relics {
    display: flex;
    flex: 0 0 31%;
    gap: 0.4em;
    justify-content: center;
    container-type: size;
    transition: flex-basis 0.3s;
  }
  .none {
    flex-basis: 0%;
  }
  .relic {
    width: max(110cqh, 7.5em);
    min-width: 0;
    margin-block: 0.2em;
  }
</style>
