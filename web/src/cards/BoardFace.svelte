<script lang="ts">
  import { useGame } from '../game/context';
  import { typeOf } from '../game/lookup';
  import type { CardFace, Piece } from '../protocol';
  import GameIcon from '../ui/GameIcon.svelte';
  import Art from './Art.svelte';
  import { badgesOf } from './badges';
  import { palette } from './factions';

  interface Props {
    face: CardFace;
    piece?: Piece;
    upgrades: CardFace[];
  }

  const MOST_UPGRADES = 3;

  let { face, piece, upgrades }: Props = $props();
  const game = $derived.by(useGame());

  const badges = $derived(piece ? badgesOf(game, piece) : []);
  const frames = $derived(badges.map(({ frame }) => frame));
  const pictured = $derived(
    upgrades.length > MOST_UPGRADES ? upgrades.slice(0, MOST_UPGRADES - 1) : upgrades,
  );
</script>

<div
  class={['piece', game.look.theme, { guard: frames.includes('shield'), resting: piece?.resting }]}
  data-shape={typeOf(game, face.type)?.shape}
>
  <div class="frame">
    <div class="pane">
      <Art {face} />
      <div class="name">{face.name}</div>
    </div>
  </div>
  {#if frames.includes('bubble')}<div class="bubble"></div>{/if}
  <div class="badges">
    {#each badges as { name, icon, color, number }, index (index)}
      <div class="slot">
        <div class="badge" style:color><GameIcon name={icon} label={name} />{number}</div>
      </div>
    {/each}
  </div>
  <div class="upgrades">
    {#each pictured as upgrade, index (index)}
      <svg class="upgrade" style={palette(game, upgrade.faction)} viewBox="0 0 512 512">
        {#each upgrade.icon as d, part (part)}<path {d} />{/each}
      </svg>
    {/each}
    {#if pictured.length < upgrades.length}
      <div class="upgrade">+{upgrades.length - pictured.length}</div>
    {/if}
  </div>
  <div class="crest">
    {#if piece?.counters}<div class="counters">{piece.counters}</div>{/if}
    {#if piece?.resting}<div class="sleep">z<small>z</small></div>{/if}
  </div>
</div>

<style>
  .piece,
  .piece > *,
  .pane,
  .name {
    position: absolute;
  }
  .piece {
    --mark: clamp(20cqw, 19px, 28cqw);
    --edge: 2.8cqw;
    inset: 0;
    font: 700 calc(var(--mark) * 0.75) / 1 var(--font-numbers);
  }
  .frame {
    inset: 3cqw 3cqw 4cqw;
    background: var(--metal);
    border-radius: 10cqw;
  }
  .scifi .frame {
    border-radius: 0;
    clip-path: polygon(12% 0, 88% 0, 100% 10%, 100% 90%, 88% 100%, 12% 100%, 0 90%, 0 10%);
  }
  [data-shape='arch'] .frame {
    border-radius: 47cqw 47cqw 10cqw 10cqw;
  }
  [data-shape='tower'] .frame,
  [data-shape='hexagon'] .frame {
    border-radius: 0;
    clip-path: polygon(24% 0, 76% 0, 100% 20%, 100% 100%, 0 100%, 0 20%);
  }
  .piece.guard .frame {
    --edge: 6cqw;
    inset: 0;
    background: linear-gradient(150deg, #f4f8ff, #7f8ea6 30%, #dfe8f5 55%, #5a6780);
    border-radius: 0;
    clip-path: polygon(
      0 7%,
      28% 5%,
      50% 0,
      72% 5%,
      100% 7%,
      100% 62%,
      94% 76%,
      78% 89%,
      50% 100%,
      22% 89%,
      6% 76%,
      0 62%
    );
  }
  .pane {
    --subject-top: 8%;
    --subject-height: 74%;
    inset: var(--edge);
    overflow: hidden;
    border-radius: inherit;
    clip-path: inherit;
  }
  .name {
    inset: auto 0 0;
    display: none;
    align-content: center;
    height: 54cqw;
    padding: 5cqw 3cqw 25cqw;
    font: 700 11.5cqw/0.95 var(--font-name);
    color: white;
    text-shadow: 0 1px 2px black;
    background: linear-gradient(transparent, #000b 28%);
  }
  .guard .name {
    padding-inline: 5cqw;
  }
  @container card (min-width: 84px) {
    .piece {
      --clear: 56cqw;
    }
    .pane {
      --subject-top: 6%;
      --subject-height: 58%;
    }
    .name {
      display: grid;
    }
  }
  .resting .frame {
    filter: saturate(0.45) brightness(0.68);
  }
  .crest {
    inset: 0 0 auto;
    display: flex;
    justify-content: center;
  }
  .sleep {
    font-size: var(--mark);
    color: #dfe8ff;
    text-shadow:
      0 0 2px black,
      0 1px 2px black;
  }
  .sleep small {
    position: relative;
    top: -0.35em;
    font-size: 0.7em;
  }
  .bubble {
    inset: 0;
    background: radial-gradient(at 30% 15%, #fff5, transparent 30%);
    border: 1.5cqw solid #b8e8ffcc;
    border-radius: 32cqw;
    box-shadow:
      inset 0 0 12cqw #6fcfffcc,
      0 0 5cqw #6fcfff99;
  }
  .badges,
  .upgrades {
    top: 0;
    bottom: var(--clear, calc(var(--stat) + 8cqw));
    display: flex;
    flex-direction: column;
    gap: 1cqw;
    align-items: start;
  }
  .badges {
    left: -1cqw;
  }
  .upgrades {
    right: -1cqw;
  }
  /* Slots shrink, so that many badges overlap and none is lost. */
  .slot {
    min-height: 0;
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
    padding: 0 1.5cqw;
    background: #11131c;
    border: 1px solid;
    border-radius: var(--mark);
  }
  .upgrade {
    width: var(--mark);
    min-height: 0;
    padding: 1.5cqw;
    color: white;
    background: linear-gradient(var(--tint), var(--deep));
    border: 1px solid var(--glow);
    border-radius: 3cqw;
    fill: white;
  }
  .counters {
    color: #1c1200;
    background: radial-gradient(at 35% 30%, #fff6d0, #e9b23a);
    border: 1px dashed #6b4500;
    border-radius: 50%;
  }
</style>
