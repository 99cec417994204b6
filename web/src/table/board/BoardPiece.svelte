<!-- A card on the board. An Upgrade on it gets a button of its own when it can be pressed. -->
<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { faceOf, spoken } from '../../cards/faces';
  import type { Piece, Position, Seat } from '../../protocol';
  import { pieceKey } from '../keys';
  import { allPieces } from '../position';
  import { placeName, whose } from '../scene';
  import Art from './Art.svelte';
  import { useBoard } from './guide';
  import Pressable from './Pressable.svelte';

  let { piece, seat, position }: { piece: Piece; seat: Seat; position: Position } = $props();
  const { scene, guide } = useBoard();
  const { game, cardSet } = scene;

  const key = $derived(pieceKey(piece.id));
  const face = $derived(faceOf(cardSet, piece.name));
  const carried = $derived(allPieces(position).filter((each) => each.host === piece.id));
  const upgrades = $derived(carried.map((each) => faceOf(cardSet, each.name)));
  // An enlarged card would cover the other targets and their forecasts.
  const isInAttack = $derived(['picked', 'victim'].includes(guide?.glow(key) ?? ''));
  const label = $derived(
    [
      `${whose(scene, seat)} ${spoken(game, face, piece)}`,
      game.board.kind === 'rows' && piece.place ? `In ${placeName(piece.place)}.` : '',
      ...carried.map((each) => `Carries ${each.name}.`),
    ].join(' '),
  );
</script>

<Pressable {key} {label} describe={() => (isInAttack ? null : { face, game, piece, upgrades })}>
  <span class={['halo', { raised: guide?.glow(key) === 'picked' }]}>
    <Card {face} variant="board" {piece} {upgrades} />
  </span>
</Pressable>
<div class="upgrades">
  {#each carried.filter((each) => guide?.glow(pieceKey(each.id))) as upgrade (upgrade.id)}
    {const face = $derived(faceOf(cardSet, upgrade.name))}
    <Pressable
      key={pieceKey(upgrade.id)}
      label="On {piece.name}: {spoken(game, face, upgrade)}"
      describe={() => ({ face, game, piece: upgrade })}
    >
      <span class="halo chip"><Art {face} /></span>
    </Pressable>
  {/each}
</div>

<style>
  .raised {
    scale: 1.07;
  }
  .upgrades {
    --corner: 50%;
    position: absolute;
    inset: -10% 0 auto;
    z-index: 4;
    display: grid;
    grid-auto-columns: minmax(0, 40%);
    grid-auto-flow: column;
    gap: 4px;
    justify-content: center;
  }
  .chip {
    padding: 16%;
    background: var(--panel);
  }
</style>
