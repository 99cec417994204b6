<!-- One passing effect, placed by where its cards are as it begins. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Card from '../../cards/Card.svelte';
  import { faceOf } from '../../cards/faces';
  import { elementOf, pointOf, type Point } from '../elements';
  import type { Cue } from '../playback/script';
  import { nearSeat, whose } from '../scene';
  import Arrow from './Arrow.svelte';
  import { useBoard } from './guide';
  import { lunge, pulse, shake } from './motions';

  let { cue }: { cue: Cue } = $props();
  const { scene } = useBoard();

  let from = $state.raw<Point>();
  let to = $state.raw<Point>();

  onMount(() => {
    if ('from' in cue) [from, to] = [pointOf(cue.from), pointOf(cue.to)];
    if ('at' in cue) to = pointOf(cue.at);
    if (cue.kind === 'lunge' && from && to) lunge(elementOf(cue.from), from, to);
    if (cue.kind === 'pulse') pulse(elementOf(cue.at));
    if (cue.kind === 'number' && cue.tone === 'harm') shake(elementOf(cue.at));
  });
</script>

{#if cue.kind === 'banner'}
  <div class={['banner', { far: cue.seat !== nearSeat(scene) }]}>{whose(scene, cue.seat)} turn</div>
{:else if cue.kind === 'spotlight'}
  <div class="spotlight"><Card face={faceOf(scene.cardSet, cue.card)} /></div>
{:else if cue.kind === 'arrow' && from && to}
  <div class="brief"><Arrow {from} {to} colour="var(--far)" /></div>
{:else if cue.kind === 'number' && to}
  <div class="number {cue.tone}" style:left="{to.x}px" style:top="{to.y}px">{cue.text}</div>
{/if}

<style>
  .banner {
    --side: var(--near);
    position: absolute;
    inset: 26% 0 auto;
    padding: 0.45em;
    font: 700 2.6em/1 var(--font-display);
    color: #fff;
    text-align: center;
    text-shadow: 0 0 0.6em var(--side);
    letter-spacing: 0.06em;
    background: linear-gradient(90deg, transparent, var(--ground) 25% 75%, transparent);
    border-block: 2px solid;
    border-image: linear-gradient(90deg, transparent, var(--side), transparent) 1;
    animation: sweep 1s both;
  }
  .far {
    --side: var(--far);
  }
  .spotlight {
    position: absolute;
    top: 14%;
    right: 1em;
    width: min(16em, 36vh);
    border-radius: 1em;
    box-shadow: 0 0 4em 1.5em #000c;
    animation: present 1.15s both;
  }
  .brief {
    animation: vanish 0.7s both;
  }
  .number {
    position: fixed;
    z-index: 21;
    padding: 0.1em 0.35em;
    font-size: 2.1em;
    font-weight: 700;
    line-height: 1;
    color: #fff;
    white-space: nowrap;
    border: 2px solid #fff;
    border-radius: 1em;
    box-shadow: 0 0.1em 0.5em #000;
    translate: -50% -50%;
    animation: pop 1.1s both;
  }
  .harm {
    background: #c4161f;
  }
  .heal {
    background: #12803c;
  }
  .note {
    padding: 0.25em 0.6em;
    font-size: 1.2em;
    background: #27357f;
  }
  @media (prefers-reduced-motion: reduce) {
    /* The game does not wait for these, so they keep out of its way. */
    .banner,
    .brief {
      display: none;
    }
    .spotlight {
      top: 1em;
      width: min(10em, 24vh);
    }
  }
  @keyframes sweep {
    0% {
      opacity: 0;
      scale: 0.6 1;
    }
    18%,
    72% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
    }
  }
  @keyframes present {
    0% {
      opacity: 0;
      transform: translateY(-40%) scale(0.3);
    }
    16%,
    86% {
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: scale(0.7);
    }
  }
  @keyframes vanish {
    75% {
      opacity: 1;
    }
    100% {
      opacity: 0;
    }
  }
  @keyframes pop {
    0% {
      transform: scale(0.3);
    }
    12% {
      transform: scale(1.3);
    }
    24%,
    70% {
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateY(-1em);
    }
  }
</style>
