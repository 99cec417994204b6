<!-- One passing effect, placed by where its cards are as it begins. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { faceOf } from '../../cards/faces';
  import Arrow from '../board/Arrow.svelte';
  import { useBoard } from '../board/guide';
  import { FALL_MS } from '../board/transitions';
  import { centreOf, elementOf, pointOf, type Point } from '../elements';
  import { playerKey } from '../keys';
  import type { Cue } from '../playback/script';
  import { nearSeat, whose } from '../scene';
  import Banner from './Banner.svelte';
  import Burst from './Burst.svelte';
  import Figure from './Figure.svelte';
  import { flinch, lunge, pulse, quake } from './motions';
  import Shatter from './Shatter.svelte';
  import Spotlight from './Spotlight.svelte';

  let { cue }: { cue: Cue } = $props();
  const { scene } = useBoard();

  /** A card of this cost lands as hard as any. */
  const HEAVY = 8;
  const near = nearSeat(scene);

  let from = $state.raw<Point>();
  let to = $state.raw<Point>();
  let halo = $state.raw<HTMLElement | null>();
  let size = $state(0);

  const weightOf = (card: string) => Math.min(1, faceOf(scene.cardSet, card).cost / HEAVY);

  onMount(() => {
    const element = 'at' in cue ? elementOf(cue.at) : null;
    halo = element?.querySelector<HTMLElement>('.halo');
    if (halo) [to, size] = [centreOf(halo), halo.offsetWidth];
    if ('from' in cue) [from, to] = [pointOf(cue.from), pointOf(cue.to)];
    if (cue.kind === 'lunge' && from && to) lunge(elementOf(cue.from), from, to, cue.milliseconds);
    if (cue.kind === 'pulse') pulse(element);
    if (cue.kind === 'land') quake(1 + 6 * weightOf(cue.card), FALL_MS);
    if (cue.kind === 'fall') quake(20);
    if (cue.kind === 'number' && cue.force) {
      flinch(element);
      quake(11 * cue.force);
    }
  });
</script>

{#if cue.kind === 'spotlight'}
  <Spotlight face={faceOf(scene.cardSet, cue.card)} isFar={cue.seat !== near} isBrief={cue.isOwn} />
{:else if cue.kind === 'number' && to}
  <Figure {cue} at={to} />
{/if}

{#if !prefersReducedMotion.current}
  {#if cue.kind === 'banner'}
    <Banner text="{whose(scene, cue.seat)} turn" isFar={cue.seat !== near} />
  {:else if cue.kind === 'arrow'}
    <div class="brief"><Arrow from={cue.from} to={cue.to} colour="var(--far)" /></div>
  {:else if cue.kind === 'bolt' && from && to}
    <div
      class="bolt"
      style="offset-path: path('M{from.x} {from.y}L{to.x} {to.y}'); --time: {cue.milliseconds}ms"
    ></div>
  {:else if cue.kind === 'land' && to}
    <Burst
      at={to}
      reach={size * (0.8 + 0.7 * weightOf(cue.card))}
      colour="var(--accent)"
      delay={FALL_MS}
    />
  {:else if cue.kind === 'number' && to && cue.force}
    <Burst at={to} reach={size * (0.7 + cue.force)} colour="#ff8a2b" />
    {#if cue.at === playerKey(near)}<div class="wound" style:--force={cue.force}></div>{/if}
  {:else if cue.kind === 'number' && to && cue.tone === 'heal'}
    <Burst at={to} reach={size * 0.8} colour="#62f59a" />
  {:else if cue.kind === 'shatter' && halo}
    <Shatter element={halo} milliseconds={750} />
  {:else if cue.kind === 'fall' && halo && to}
    <div class="flash" style="--x: {to.x}px; --y: {to.y}px"></div>
    <Shatter element={halo} milliseconds={1300} />
    {#each [0, 1, 2] as wave (wave)}
      <Burst at={to} reach={160 + 170 * wave} colour="#ffd56b" delay={190 * wave} />
    {/each}
  {/if}
{/if}

<style>
  .brief {
    animation: vanish 0.7s both;
  }
  .bolt {
    position: fixed;
    top: 0;
    left: 0;
    width: 6em;
    height: 1.7em;
    background: radial-gradient(
      88% 50% at 88% 50%,
      #fff 8%,
      #ffd23f 20%,
      #ff5a1f99 50%,
      transparent
    );
    border-radius: 1em;
    opacity: 0;
    offset-anchor: 88% 50%;
    animation: fly var(--time) ease-in;
  }
  .wound,
  .flash {
    position: fixed;
    inset: 0;
    opacity: 0;
  }
  .wound {
    background: radial-gradient(transparent 45%, rgb(220 10 25 / calc(0.3 + 0.45 * var(--force))));
    animation: fade 0.7s ease-out;
  }
  .flash {
    background: radial-gradient(circle at var(--x) var(--y), #fff, #ffd56bb3 18%, #c4161f55 60%);
    animation: fade 1.2s ease-out;
  }
  @keyframes vanish {
    75% {
      opacity: 1;
    }
    100% {
      opacity: 0;
    }
  }
  @keyframes fade {
    from {
      opacity: 1;
    }
  }
  @keyframes fly {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      offset-distance: 100%;
    }
  }
</style>
