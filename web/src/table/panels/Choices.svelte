<!-- The answers that the board does not show: cards in piles, and a card's options. -->
<script lang="ts">
  import PileCard from '../board/PileCard.svelte';
  import { spotOf } from '../keys';
  import type { Match } from '../match.svelte';
  import { pileName, whose } from '../scene';
  import ActionButton from './ActionButton.svelte';
  import Tray from './Tray.svelte';

  let { match }: { match: Match } = $props();

  const { controls, position, scene } = $derived(match);
  const options = $derived(
    [...controls.next].filter(([, [offer]]) => offer.kind === 'choose' && offer.number),
  );
  const cards = $derived(
    [...controls.next.keys()].flatMap((key) => {
      const spot = spotOf(key);
      if (!spot || !('index' in spot)) return [];
      if (spot.zone === 'hand' && spot.seat === scene.viewer) return [];
      const card = position.players[spot.seat].piles[spot.zone].cards[spot.index];
      return { key, card, pile: `${whose(scene, spot.seat)} ${pileName(scene, spot.zone)}` };
    }),
  );
</script>

<div class="choices">
  {#if cards.length}
    <Tray title={[...new Set(cards.map(({ pile }) => pile))].join(' and ')}>
      <div class="cards">
        {#each cards as { key, card } (key)}<PileCard {key} {card} isTile />{/each}
      </div>
    </Tray>
  {:else if options.length}
    <Tray title={position.decision?.card?.name ?? 'Choose one'}>
      <div class="options">
        {#each options as [key, [offer]] (key)}<ActionButton {match} {key} {offer} />{/each}
      </div>
    </Tray>
  {/if}
</div>

<style>
  /* It covers only the far field, since the prompt's buttons may be answers too. */
  .choices {
    position: absolute;
    inset: 0;
    grid-area: far-field;
    container-type: size;
  }
  .cards {
    display: grid;
    --touch: pan-x;
    grid-template-rows: min(100cqh - 4.1em, 15em);
    grid-auto-columns: 10.6em;
    grid-auto-flow: column;
    gap: 0.9em;
    justify-content: safe center;
  }
  .options {
    display: grid;
    gap: 0.5em;
    max-width: 34em;
  }
</style>
