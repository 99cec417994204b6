<!-- A button for each of a player's piles. The Bank's is also where a card goes to be Banked. -->
<script lang="ts">
  import type { PileName, Player, Seat } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import { BANK } from '../keys';
  import { cardCount, pileName, whose } from '../scene';
  import { useBoard } from './guide';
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

  let opened = $state<PileName>();

  const isShown = $derived<Record<PileName, boolean>>({
    hand: seat !== scene.viewer,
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
    {const isTarget = $derived(name === 'bank' && seat === scene.viewer && guide?.glow(BANK))}
    <button
      data-key={isTarget ? BANK : undefined}
      data-glow={isTarget ? 'target' : undefined}
      data-drop={name === 'bank' && seat === scene.viewer ? BANK : undefined}
      class={{ aimed: guide?.aim === BANK }}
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

{#if opened}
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
    flex-wrap: var(--piles-wrap, wrap);
    grid-area: piles;
    gap: 0.3em;
  }
  button {
    flex: 1 1 var(--pile, 20%);
    padding: 0;
    cursor: pointer;
    background: none;
    border: 0;
  }
  .halo {
    padding: var(--pile-padding, 0.3em 0.2em);
    line-height: 1.1;
    background: color-mix(in srgb, var(--ground) 80%, transparent);
    border: 1px solid var(--line);
  }
  button:hover .halo {
    border-color: var(--accent);
  }
  .size {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    font-size: 1.1em;
    color: var(--ink-dim);
  }
  b {
    color: var(--ink);
  }
  small {
    display: block;
    font-size: 0.78em;
    color: var(--ink-dim);
  }
</style>
