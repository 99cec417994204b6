<!-- What a player has to pay with: cells from a Bank, or crystals of mana. -->
<script lang="ts">
  import type { Player } from '../../protocol';
  import { useBoard } from './guide';

  let { player }: { player: Player } = $props();
  const { economy, words } = useBoard().scene.game;

  const MOST_PIPS = 12;
  const income = $derived(economy.kind === 'mana' ? player.max_energy : player.piles.bank.size);
</script>

<div
  class="energy {economy.kind}"
  role="img"
  aria-label="{player.energy} of {income} {words.energy}"
>
  <span class="count">
    <b>{player.energy}</b>/{income} <span class="word">{words.energy}</span>
  </span>
  <span class="pips">
    {#each { length: Math.min(MOST_PIPS, Math.max(income, player.energy)) }, at (at)}
      <i class={{ full: at < player.energy }}></i>
    {/each}
  </span>
</div>

<style>
  .energy {
    display: grid;
    gap: 0.15em;
    container-type: inline-size;
    color: var(--ink-dim);
    white-space: nowrap;
  }
  .count {
    line-height: 1;
  }
  b {
    font-size: 1.5em;
    color: #8fdcff;
  }
  @container (width < 5.4em) {
    .word {
      display: none;
    }
  }
  .pips {
    display: flex;
    gap: 0.16em;
    height: var(--pip, 1.15em);
  }
  i {
    flex: 0 1 0.95em;
    background: #8fb4ff30;
  }
  .bank i {
    clip-path: polygon(30% 0, 100% 0, 70% 100%, 0 100%);
  }
  .bank .full {
    background: linear-gradient(#d8fbff, #2fc4f0);
  }
  .mana i {
    clip-path: polygon(50% 0, 100% 30%, 100% 70%, 50% 100%, 0 70%, 0 30%);
  }
  .mana .full {
    background: conic-gradient(#bfe6ff 17%, #3d8bf5 0 50%, #2257c9 0 83%, #79bdff 0);
  }
</style>
