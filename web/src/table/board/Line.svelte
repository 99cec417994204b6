<!-- A line of Units, which opens and closes. -->
<script lang="ts">
  import type { Position, Seat } from '../../protocol';
  import { placeKey } from '../keys';
  import BoardPiece from './BoardPiece.svelte';
  import { useBoard } from './guide';
  import { layOutLine, type Box } from './line-layout';
  import Place from './Place.svelte';
  import { land, leave } from './transitions';

  let { position, seat }: { position: Position; seat: Seat } = $props();
  const { guide } = useBoard();

  // As shares of a Unit's width.
  const CLOSED = 0.08;
  const OPEN = 0.42;
  const INVITING = 0.75;
  const FILLED = 1;

  let width = $state(0);
  let height = $state(0);

  const board = $derived(position.players[seat].board);
  const units = $derived(board.filter((piece) => piece.place));
  const gaps = $derived(Array.from({ length: units.length + 1 }, (_, at) => gap(`${at + 1}`)));
  const boxes = $derived(layOutLine(gaps, width, height));

  function gap(place: string): number {
    if (guide?.placingSeat !== seat) return CLOSED;
    if (guide.placed?.place === place) return FILLED;
    if (!guide.places.includes(place)) return CLOSED;
    if (!units.length) return FILLED;
    return guide.aim === placeKey(place) ? INVITING : OPEN;
  }

  function gapLabel(at: number): string {
    if (!units.length) return 'The empty line.';
    return at < units.length ? `Left of ${units[at].name}.` : `Right of ${units[at - 1].name}.`;
  }

  const placing = (box: Box) =>
    `translate: ${box.x}px ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
</script>

<div class="line" bind:clientWidth={width} bind:clientHeight={height}>
  {#each units as piece, at (piece.id)}
    <div class="cell" style={placing(boxes.units[at])} in:land out:leave>
      <BoardPiece {piece} {seat} {position} />
    </div>
  {/each}
  {#each gaps as share, at (at)}
    {#if share !== CLOSED}
      <div class="cell" style={placing(boxes.gaps[at])}>
        <Place place={String(at + 1)} label={gapLabel(at)} />
      </div>
    {/if}
  {/each}
</div>

<style>
  .line {
    --place-inset: 18%;
    position: relative;
    flex: 1;
    max-height: 13em;
  }
  .cell {
    position: absolute;
    transition:
      translate 0.22s,
      width 0.22s,
      height 0.22s;
  }
</style>
