<!-- A picture of a card, as wide as its parent. Screen readers get `spoken` from whoever shows it. -->
<script lang="ts">
  import { useGame } from '../game/context';
  import type { CardFace, Piece } from '../protocol';
  import { printedCost } from './faces';
  import { palette } from './factions';
  import FullFace from './FullFace.svelte';
  import Stats from './Stats.svelte';
  import TileFace from './TileFace.svelte';

  interface Props {
    face: CardFace;
    /** A tile is also as tall as its parent. */
    variant?: 'full' | 'tile';
    piece?: Piece;
    cost?: number;
    upgrades?: CardFace[];
  }

  let { face, variant = 'full', piece, cost, upgrades = [] }: Props = $props();
  const game = $derived.by(useGame());
</script>

<div
  class="card {variant}"
  data-theme={game.look.theme}
  data-rarity={face.rarity}
  style={palette(game, face.faction)}
  aria-hidden="true"
>
  <div class="sizes">
    {#if variant === 'full'}
      <FullFace {face} silenced={piece?.silenced ?? false} />
      <Stats {face} {piece} cost={cost ?? printedCost(game, face)} />
    {:else}
      <TileFace {face} {piece} {cost} {upgrades} />
    {/if}
  </div>
</div>

<style>
  .card {
    --metal: linear-gradient(
      150deg,
      var(--bright),
      var(--dull) 28%,
      var(--bright) 50%,
      var(--dull) 74%,
      var(--bright)
    );
    --bright: #77849c;
    --dull: #353e52;
    position: relative;
    container: card / inline-size;
    width: 100%;
    font-weight: 500;
    text-align: center;
    text-transform: none;
    letter-spacing: 0;
    /* Without it, small letters snap to whole pixels and lines break differently at each size. */
    text-rendering: geometricPrecision;
    white-space: normal;
    pointer-events: none;
    user-select: none;
  }
  [data-theme='fantasy'] {
    --bright: #a5784a;
    --dull: #553619;
  }
  [data-rarity='uncommon'] {
    --bright: #eaf2fa;
    --dull: #74839a;
  }
  [data-rarity='rare'] {
    --bright: #ffe9a0;
    --dull: #a4731c;
  }
  [data-rarity='legendary'] {
    --bright: #ffcf7a;
    --dull: #d23f12;
  }
  [data-rarity='prime'] {
    --bright: #fff6dc;
    --dull: #a58be0;
    --metal: linear-gradient(
      150deg,
      #fff3c4,
      #f0a0d8 22%,
      #8fb4ff 42%,
      #c8fff0 58%,
      #ffd98a 78%,
      #d49bff
    );
  }
  .full {
    aspect-ratio: 5 / 7;
  }
  .tile {
    container-type: size;
    height: 100%;
  }
  .sizes {
    --stat: clamp(20cqw, 26px, 26cqw);
    position: absolute;
    inset: 0;
  }
</style>
