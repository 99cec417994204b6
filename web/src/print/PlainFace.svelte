<!-- A card in black lines on white paper, to save ink. -->
<script lang="ts">
  import { fights, iconOf, printedCost, RARITIES, typeLine } from '../cards/faces';
  import RulesText from '../cards/RulesText.svelte';
  import Stat from '../cards/Stat.svelte';
  import { useGame } from '../game/context';
  import type { CardFace } from '../protocol';

  let { face }: { face: CardFace } = $props();
  const game = $derived.by(useGame());

  const cost = $derived(printedCost(game, face));
</script>

<div class="plain">
  <div class="top">
    {#if cost !== undefined}<span class="number"><Stat kind="cost" value={cost} /></span>{/if}
    <div class="types"><span>{typeLine(game, face)}</span></div>
  </div>
  <svg class="picture" viewBox="-10 -10 532 532">
    {#each iconOf(game, face) as d, index (index)}<path {d} />{/each}
  </svg>
  <div class="name">{face.name}</div>
  <div class="text">
    {#each face.text.split('\n') as text, index (index)}<div><RulesText {text} /></div>{/each}
  </div>
  <div class="foot">
    <span class="number">
      {#if fights(game, face)}<Stat kind="attack" value={face.attack} />{/if}
    </span>
    <small>{face.faction} {RARITIES.includes(face.rarity) ? face.rarity : 'token'}</small>
    <span class="number">
      {#if face.health}<Stat kind="health" value={face.health} />{/if}
    </span>
  </div>
</div>

<style>
  .plain {
    --stat: 11mm;
    display: grid;
    grid-template: var(--stat) 21mm 8mm minmax(0, 1fr) var(--stat) / 100%;
    width: 100%;
    height: 100%;
    padding: 3mm;
    color: black;
    text-align: center;
    text-rendering: geometricPrecision;
    outline: 0.15mm solid #999;
    outline-offset: -0.075mm;
  }
  .top,
  .foot {
    display: flex;
    gap: 1.5mm;
    align-items: center;
    justify-content: space-between;
  }
  .number {
    display: flex;
    flex: 0 0 var(--stat);
    height: var(--stat);
  }
  .plain .number :global {
    .edge,
    .gloss {
      display: none;
    }
    .body {
      fill: none;
      stroke: black;
      stroke-width: 1.2;
    }
    text {
      fill: black;
      stroke: none;
    }
  }
  .types {
    flex: 1;
    min-width: 0;
    text-align: right;
    white-space: nowrap;
  }
  .types span,
  small {
    display: block;
    font: 700 3mm var(--font-display);
    text-transform: uppercase;
  }
  small {
    min-width: 0;
    font-size: 2.2mm;
    color: #555;
    overflow-wrap: anywhere;
  }
  .picture {
    height: 22mm;
    margin: -2mm auto 0;
    fill: none;
    stroke: #444;
    stroke-width: 5;
  }
  .name {
    font: 700 5mm/8mm var(--font-name);
    white-space: nowrap;
    border-bottom: 0.2mm solid;
  }
  .text {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    justify-content: center;
    padding-top: 1mm;
    font-size: 4.2mm;
    line-height: 1.12;
  }
</style>
