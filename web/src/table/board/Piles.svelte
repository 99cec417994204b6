<!-- A button for each of a player's piles. The Bank's is also where a card goes to be Banked. -->
<script lang="ts">
  import type { PileName, Player, Seat } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import { BANK } from '../keys';
  import { cardCount, pileName, whose } from '../scene';
  import { useBoard } from './guide';
  import OpenHand from './OpenHand.svelte';
  import PileDialog from './PileDialog.svelte';

  let { player, seat }: { player: Player; seat: Seat } = $props();
  const { scene, guide } = useBoard();

  const ICONS: Record<PileName, IconName> = {
    hand: 'poker-hand',
    deck: 'card-draw',
    discard: 'card-burn',
    singularity: 'black-hole-bolas',
    bank: 'battery-pack',
  };

  const isOwn = $derived(seat === scene.viewer);
  let opened = $state<PileName>();

  const isShown = $derived<Record<PileName, boolean>>({
    hand: true,
    deck: true,
    discard: true,
    singularity: player.has_singularity,
    bank: scene.game.economy.kind === 'bank',
  });
  const names = $derived((Object.keys(ICONS) as PileName[]).filter((name) => isShown[name]));
  const title = (name: PileName) => `${whose(scene, seat)} ${pileName(scene, name)}`;
</script>

<div class="piles">
  {#each names as name (name)}
    {const { size } = $derived(player.piles[name])}
    {const isTarget = $derived(name === 'bank' && isOwn && guide?.glow(BANK))}
    <button
      data-key={isTarget ? BANK : undefined}
      data-glow={isTarget ? 'target' : undefined}
      data-drop={name === 'bank' && isOwn ? BANK : undefined}
      data-clear={isTarget ? 'must' : undefined}
      class={[name, { aimed: guide?.aim === BANK, opener: name === 'hand' && isOwn }]}
      aria-label={isTarget ? 'Put it in your Bank' : `${title(name)}, ${cardCount(size)}`}
      onclick={() => (opened = isTarget ? undefined : name)}
    >
      <span class="halo">
        <span class="size"><Icon name={ICONS[name]} /><b>{size}</b></span>
        <small>{pileName(scene, name)}</small>
      </span>
    </button>
  {/each}
</div>

{#if opened === 'hand' && isOwn}
  <OpenHand pile={player.piles.hand} {seat} onclose={() => (opened = undefined)} />
{:else if opened}
  <PileDialog
    title={title(opened)}
    pile={player.piles[opened]}
    onclose={() => (opened = undefined)}
  />
{/if}

<style>
  .piles {
    --corner: var(--radius);
    display: flex;
    grid-area: piles;
    gap: 2px;
  }
  button {
    flex: 1 0 auto;
    min-width: 24px;
    padding: 0;
    cursor: pointer;
    background: none;
    border: 0;
  }
  .singularity {
    flex-shrink: 1;
  }
  .halo {
    padding: 0.4em 0.15em;
    line-height: 1.1;
    background: color-mix(in srgb, var(--ground) 80%, transparent);
    border: 1px solid var(--line);
  }
  button:hover .halo,
  .opener .halo {
    border-color: var(--accent);
  }
  .size {
    display: flex;
    gap: 0.15em;
    align-items: center;
    justify-content: center;
    color: var(--ink-dim);
  }
  b {
    color: var(--ink);
  }
  small {
    display: block;
    overflow: hidden;
    font-size: max(10px, 0.78em);
    color: var(--ink-dim);
    text-overflow: ellipsis;
  }
  @media (orientation: landscape) {
    .piles:has(.singularity) :global(.icon) {
      display: none;
    }
  }
</style>
