<!-- A card in a box of any shape: its picture, stats and name, in type that stays readable. -->
<script lang="ts">
  import { useGame } from '../game/context';
  import { typeOf } from '../game/lookup';
  import type { CardFace, Piece } from '../protocol';
  import Art from './Art.svelte';
  import { badgesOf } from './badges';
  import { twoLineWidth } from './fit';
  import Marks from './Marks.svelte';
  import RulesText from './RulesText.svelte';
  import Stats from './Stats.svelte';

  interface Props {
    face: CardFace;
    piece?: Piece;
    /** A card that has one is yet to be played, and shows its text where there is room. */
    cost?: number;
    upgrades: CardFace[];
  }

  let { face, piece, cost, upgrades }: Props = $props();
  const game = $derived.by(useGame());

  const frames = $derived(piece ? badgesOf(game, piece).map(({ frame }) => frame) : []);
  const isHeld = $derived(cost !== undefined);
</script>

<div
  class={[
    'face',
    game.look.theme,
    { held: isHeld, guard: frames.includes('shield'), resting: piece?.resting },
  ]}
  data-shape={typeOf(game, face.type)?.shape}
>
  <div class="picture">
    <div class="frame"><div class="pane"><Art {face} /></div></div>
    {#if frames.includes('bubble')}<div class="bubble"></div>{/if}
    {#if piece}<Marks {piece} {upgrades} />{/if}
    <Stats {face} {piece} {cost} />
  </div>
  <div class="name" style:--ems={twoLineWidth(face.name)}><span>{face.name}</span></div>
  {#if isHeld && face.text}
    <div class="text"><p><RulesText text={face.text} /></p></div>
  {/if}
</div>

<style>
  .face {
    --stat: clamp(20px, 30cqmin, 42px);
    --mark: clamp(16px, 21cqmin, 28px);
    --type: clamp(11px, 12.5cqmin, 17px);
    --edge: clamp(1.5px, 2.6cqmin, 4px);
    --round: clamp(5px, 9cqmin, 13px);
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .held {
    --stat: clamp(19px, 25cqmin, 32px);
  }
  .picture {
    position: relative;
    flex: 1 0 0;
  }
  .frame,
  .pane,
  .bubble {
    position: absolute;
  }
  .frame {
    inset: 0 2px -2px;
    background: var(--metal);
    border-radius: var(--round) var(--round) 0 0;
  }
  .pane {
    --subject-top: 9%;
    --subject-height: 80%;
    inset: var(--edge);
    overflow: hidden;
    border-radius: inherit;
    clip-path: inherit;
  }
  .scifi .frame,
  [data-shape='tower'] .frame,
  [data-shape='hexagon'] .frame {
    border-radius: 0;
    clip-path: polygon(
      var(--round) 0,
      calc(100% - var(--round)) 0,
      100% var(--round),
      100% 100%,
      0 100%,
      0 var(--round)
    );
  }
  [data-shape='tower'] .frame,
  [data-shape='hexagon'] .frame {
    --round: 22cqmin;
  }
  [data-shape='arch'] .frame {
    border-radius: 48cqmin 48cqmin 0 0;
  }
  .face.guard .frame {
    --edge: clamp(4px, 6cqmin, 9px);
    inset: -2px 0 calc(var(--type) * -0.8);
    background: linear-gradient(150deg, #f4f8ff, #7f8ea6 30%, #dfe8f5 55%, #5a6780);
    border-radius: 0;
    clip-path: polygon(
      0 9%,
      28% 7%,
      50% 0,
      72% 7%,
      100% 9%,
      100% 50%,
      93% 70%,
      76% 88%,
      50% 100%,
      24% 88%,
      7% 70%,
      0 50%
    );
  }
  .resting .frame {
    filter: saturate(0.35) brightness(0.6);
  }
  .bubble {
    inset: -3px -2px;
    background:
      radial-gradient(18% 12% at 32% 16%, #fffb, transparent),
      radial-gradient(closest-side, #6fcfff14 62%, #8fe0ffb3);
    border: 1.5px solid #dff6ff;
    border-radius: 50%;
    box-shadow: 0 0 8px #6fcfff99;
  }
  .name {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    height: calc(var(--type) * 1.85 + 3px);
    padding-inline: 1px;
    overflow: hidden;
    font: 700 min(var(--type), (100cqw - 4px) / var(--ems)) / 0.92 var(--font-name);
    color: white;
    text-shadow: 0 1px 1px black;
    text-wrap: balance;
    background:
      linear-gradient(#ffffff14, #0006),
      linear-gradient(90deg, var(--night), var(--deep) 25% 75%, var(--night));
    border: 1px solid var(--dull);
    border-top-color: var(--bright);
    box-shadow: 0 3px 5px #000a;
    border-radius: 2px 2px calc(var(--round) * 0.6) calc(var(--round) * 0.6);
  }
  .picture :global(.stat) {
    z-index: 1;
  }
  .picture :global(.cost) {
    margin: -3px -2px;
  }
  .picture :global(:is(.attack, .health)) {
    margin: 0 -1px -1px;
  }
  .text {
    display: none;
    flex: 0 1 auto;
    min-height: 36%;
    padding: 3px;
    margin-inline: 2px;
    overflow: hidden;
    font-size: clamp(11px, min(11.5cqw, 7.2cqh), 14px);
    line-height: 1.05;
    white-space: pre-line;
    border: 1px solid var(--dull);
    border-top: 0;
    border-radius: 0 0 var(--round) var(--round);
  }
  p {
    margin: auto;
  }
  .scifi .text {
    --keyword: var(--glow);
    color: #f2f6ff;
    background: #090d1a;
  }
  .fantasy .text {
    --keyword: var(--deep);
    color: #26160a;
    background: radial-gradient(at 50% 40%, #fbf1d8 35%, #e3c996);
  }
  @container card (height < 53px) {
    .picture :global(.cost) {
      left: calc(50% - var(--stat) / 2 + 2px);
    }
  }
  @container card (height >= 120px) and (width >= 80px) {
    .picture {
      min-height: 42px;
    }
    .text {
      display: flex;
    }
    .name:not(:last-child) {
      border-radius: 2px;
    }
  }
</style>
