<!-- A card's picture: its icon, lit from behind, in its faction's land. It fills its parent. -->
<script lang="ts">
  import { useGame } from '../game/context';
  import { typeOf } from '../game/lookup';
  import type { CardFace } from '../protocol';
  import { seeded } from './chance';
  import { iconOf } from './faces';
  import { lookOf, palette } from './factions';
  import { skyline } from './skylines';

  const MOTES = 16;

  let { face }: { face: CardFace } = $props();
  const game = $derived.by(useGame());
  const id = $props.id();
  let failed = $state<string>();

  const icon = $derived(iconOf(game, face));

  const scene = $derived.by(() => {
    const random = seeded(face.name);
    const { skyline: land } = lookOf(game, face.faction);
    const mote = () => `M${random() * 100} ${20 + random() * 60}h0`;
    return {
      colours: palette(game, face.faction, random() * 30 - 12),
      light: `${25 + random() * 50}%`,
      far: skyline(land, random, 84),
      near: skyline(land, random, 98),
      motes: Array.from({ length: MOTES }, mote).join(''),
    };
  });
</script>

<div
  class="art"
  data-role={typeOf(game, face.type)?.role}
  style="{scene.colours}; --light: {scene.light}"
>
  <svg viewBox="0 0 100 100" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path class="motes" d={scene.motes} />
    <path class="far" d={scene.far} />
    <path class="near" d={scene.near} />
  </svg>
  {#if face.picture && failed !== face.picture}
    <img src={face.picture} alt="" draggable="false" onerror={() => (failed = face.picture)} />
  {/if}
  <svg class="subject" viewBox="-20 -20 552 552" aria-hidden="true">
    <defs>
      <linearGradient id="{id}-light" x1="0.3" x2="0.6" y2="1">
        <stop offset="0.1" stop-color="white" />
        <stop offset="0.5" stop-color="var(--shine)" />
        <stop offset="1" stop-color="color-mix(in oklab, var(--glow) 70%, var(--tint))" />
      </linearGradient>
      <g id="{id}-icon">
        {#each icon as d, index (index)}<path {d} />{/each}
      </g>
    </defs>
    <use href="#{id}-icon" class="shadow" x="10" y="20" />
    <use href="#{id}-icon" class="side" x="4" y="9" />
    <use href="#{id}-icon" class="outline" />
    <use href="#{id}-icon" fill="url(#{id}-light)" />
  </svg>
</div>

<style>
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  img + .subject {
    display: none;
  }
  .art {
    --ray: color-mix(in srgb, var(--glow) 24%, transparent);
    position: absolute;
    inset: 0;
    overflow: hidden;
    background:
      radial-gradient(at 50% 50%, transparent 55%, #0008),
      var(
        --pattern,
        radial-gradient(circle at var(--light) 58%, var(--ray) 34%, transparent 34.6%)
      ),
      radial-gradient(75% 70% at var(--light) 76%, var(--glow), transparent),
      linear-gradient(var(--deep), var(--tint) 65%);
    border-radius: inherit;
  }
  [data-role='effect'] {
    --pattern: repeating-conic-gradient(
      var(--ray) 0 7deg,
      transparent 8deg 19deg,
      var(--ray) 20deg
    );
  }
  [data-role='relic'],
  [data-role='artifact'] {
    --pattern: repeating-radial-gradient(
      circle,
      transparent 0 9%,
      var(--ray) 9.5% 12%,
      transparent 12.5%
    );
  }
  [data-role='upgrade'] {
    --pattern:
      repeating-linear-gradient(60deg, var(--ray) 0 0.8%, transparent 1% 10%),
      repeating-linear-gradient(-60deg, var(--ray) 0 0.8%, transparent 1% 10%);
  }
  [data-role='paragon'] {
    --pattern:
      radial-gradient(
        circle,
        transparent 50%,
        var(--glow) 51% 52%,
        var(--ray) 53%,
        transparent 70%
      ),
      repeating-conic-gradient(var(--ray) 0 1.5deg, transparent 2.5deg 9deg, var(--ray) 10deg);
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .motes {
    stroke: var(--shine);
    stroke-width: 0.8;
    stroke-linecap: round;
    opacity: 0.7;
  }
  .far {
    fill: var(--deep);
    opacity: 0.65;
  }
  .near {
    fill: var(--night);
  }
  .subject {
    top: var(--subject-top, 7%);
    left: 9%;
    width: 82%;
    height: var(--subject-height, 82%);
    overflow: visible;
    stroke-linejoin: round;
  }
  .shadow {
    stroke: black;
    stroke-width: 44;
    opacity: 0.25;
  }
  .side {
    fill: var(--night);
    stroke: var(--night);
    stroke-width: 26;
  }
  .outline {
    stroke: var(--deep);
    stroke-width: 16;
  }
</style>
