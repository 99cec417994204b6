<!-- What a card on the board wears: keywords, Upgrades, counters and rest. -->
<script lang="ts">
  import { useGame } from '../game/context';
  import type { CardFace, Piece } from '../protocol';
  import GameIcon from '../ui/GameIcon.svelte';
  import { badgesOf } from './badges';
  import { palette } from './factions';

  const MOST_UPGRADES = 3;

  let { piece, upgrades }: { piece: Piece; upgrades: CardFace[] } = $props();
  const game = $derived.by(useGame());

  const pictured = $derived(
    upgrades.length > MOST_UPGRADES ? upgrades.slice(0, MOST_UPGRADES - 1) : upgrades,
  );
</script>

<div class="badges">
  {#each badgesOf(game, piece) as { name, icon, color, number }, index (index)}
    <div class="slot">
      <div class="badge" style:color><GameIcon name={icon} label={name} />{number}</div>
    </div>
  {/each}
</div>
<div class="upgrades">
  {#each pictured as upgrade, index (index)}
    <div class="slot">
      <svg class="upgrade" style={palette(game, upgrade.faction)} viewBox="0 0 512 512">
        {#each upgrade.icon as d, part (part)}<path {d} />{/each}
      </svg>
    </div>
  {/each}
  {#if pictured.length < upgrades.length}
    <div class="slot"><div class="upgrade">+{upgrades.length - pictured.length}</div></div>
  {/if}
</div>
<div class="crest">
  {#if piece.counters}<div class="counters">{piece.counters}</div>{/if}
  {#if piece.resting}<div class="sleep">z<small>z</small></div>{/if}
</div>

<style>
  .badges,
  .upgrades,
  .crest {
    position: absolute;
    display: flex;
    font: 700 calc(var(--mark) * 0.75) / 1 var(--font-numbers);
  }
  .badges,
  .upgrades {
    top: -2px;
    bottom: var(--stat);
    flex-direction: column;
    gap: 1px;
    align-items: start;
  }
  .badges {
    left: -1px;
  }
  .upgrades {
    right: -1px;
  }
  .crest {
    inset: 0 0 auto;
    justify-content: center;
  }
  /* Slots shrink, so that many marks overlap and none is lost. */
  .slot {
    min-height: 0;
  }
  .slot:last-child {
    flex: none;
  }
  .badge,
  .upgrade,
  .counters {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: var(--mark);
    height: var(--mark);
    box-shadow: 0 0 0 1px black;
  }
  .badge {
    padding: 0 1px;
    background: #11131c;
    border: 1px solid;
    border-radius: var(--mark);
  }
  .upgrade {
    width: var(--mark);
    padding: 1px;
    color: white;
    background: linear-gradient(var(--tint), var(--deep));
    border: 1px solid var(--glow);
    border-radius: 3px;
    fill: white;
  }
  .counters {
    color: #1c1200;
    background: radial-gradient(at 35% 30%, #fff6d0, #e9b23a);
    border: 1px dashed #6b4500;
    border-radius: 50%;
  }
  .sleep {
    font-size: var(--mark);
    color: #dfe8ff;
    text-shadow:
      0 0 2px black,
      0 1px 2px black;
  }
  small {
    position: relative;
    top: -0.35em;
    font-size: 0.7em;
  }
</style>
