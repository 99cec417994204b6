<!-- A card on the board. An Upgrade on it gets a button of its own when it can be pressed. -->
<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { faceOf, spoken } from '../../cards/faces';
  import type { Piece, Position, Seat } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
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
  const glow = $derived(guide?.glow(key));
  const isAttacking = $derived(
    position.decision?.kind === 'block' && position.decision.card?.id === piece.id,
  );
  // Rest says that a card cannot attack, which matters only in its own turn.
  const shown = $derived({
    ...piece,
    resting: piece.resting && position.active === seat && !isAttacking,
  });
  const label = $derived(
    [
      `${whose(scene, seat)} ${spoken(game, face, shown)}`,
      isAttacking ? 'Attacking.' : '',
      game.board.kind === 'rows' && piece.place ? `In ${placeName(piece.place)}.` : '',
      ...carried.map((each) => `Carries ${each.name}.`),
    ].join(' '),
  );
</script>

<Pressable {key} {label} describe={() => ({ face, game, piece: shown, upgrades })}>
  <span class={['halo', { raised: glow === 'picked', attacking: isAttacking }]}>
    <Card {face} variant="tile" piece={shown} {upgrades} />
    {#if isAttacking}
      <span class="role" data-legible><Icon name="crossed-swords" /> Attacks</span>
    {:else if glow === 'blocker'}
      <span class="role block" data-legible>Block</span>
    {/if}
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
  .raised,
  .attacking {
    scale: 1.06;
  }
  .attacking {
    background: #ff5d5555;
    box-shadow:
      0 0 0 2px #ff5d55,
      0 0 1.4em 0.3em #ff3b30;
  }
  .role {
    position: absolute;
    top: 0;
    left: 50%;
    z-index: 4;
    padding: 0.1em 0.5em;
    font: 700 0.9em/1.1 var(--font-numbers);
    color: #fff;
    text-transform: uppercase;
    white-space: nowrap;
    background: #b3161f;
    border-radius: 1em;
    box-shadow: 0 1px 4px #000;
    translate: -50% -45%;
  }
  .block {
    top: 100%;
    color: #241a00;
    background: var(--glow);
    translate: -50% -12%;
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
