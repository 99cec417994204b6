<!-- The board with everything that a replay puts around it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { MediaQuery } from 'svelte/reactivity';
  import { readByTouch } from '../cards/inspect.svelte';
  import { provideGame } from '../game/context';
  import { themed } from '../game/theme';
  import type { Catalogue } from '../lobby/games';
  import Title from '../lobby/Title.svelte';
  import { messageOf } from '../net/api';
  import { sound } from '../sound/sound.svelte';
  import Board from '../table/board/Board.svelte';
  import { jump } from '../table/board/transitions';
  import { keyOf } from '../table/keys';
  import Dialog from '../ui/Dialog.svelte';
  import { pathTo, seatOf, type Bookmark } from './address';
  import Caption from './Caption.svelte';
  import PlayOn from './PlayOn.svelte';
  import { Replayer } from './replayer.svelte';
  import type { ReplayResponse, Spot, View } from '../protocol';
  import Share from './Share.svelte';
  import Sidebar, { type Tab } from './Sidebar.svelte';
  import Tools from './Tools.svelte';
  import ReplayControls from './ReplayControls.svelte';

  interface Props {
    lobby: Catalogue;
    id: string;
    bookmark: Bookmark;
    first: ReplayResponse;
    load: (view: View) => Promise<ReplayResponse>;
  }

  let { lobby, id, bookmark, first, load }: Props = $props();

  /** Browsers refuse a page that changes its address as often as a slider moves. */
  const ADDRESS_DELAY = 350;

  const { card_set: cardSet, replay } = untrack(() => first);
  const start = untrack(() => bookmark);
  const { description: game, names, problem } = replay;
  provideGame(() => game);
  const replayer = new Replayer(replay.frames, start.move, {
    cardSet,
    viewer: null, // Nobody here made these moves, so each is acted out in full.
    play: (name) => sound.play(name),
    isInstant: () => prefersReducedMotion.current || document.hidden,
    jump,
  });
  const { playback } = replayer;
  const isWide = new MediaQuery('(orientation: landscape)');

  let view = $state(start.view);
  let wanted = $state(start.view);
  let failure = $state('');
  let chosenTab = $state<Tab | undefined>(start.review ? 'review' : undefined);
  let advised = $state.raw<Spot[]>([]);
  let dialog = $state<'share' | 'play'>();

  const tab = $derived(chosenTab ?? (isWide.current ? 'log' : undefined));
  const viewer = $derived(seatOf(view));
  const scene = $derived({
    game,
    cardSet,
    viewer,
    get names() {
      return replayer.frame.names ?? names;
    },
  });
  const path = $derived(pathTo(id, { move: replayer.at, view, review: tab === 'review' }));

  async function look(next: View) {
    wanted = next;
    failure = '';
    try {
      const { frames } = (await load(next)).replay;
      if (wanted !== next) return;
      view = next;
      replayer.swap(frames);
    } catch (error) {
      wanted = view;
      failure = messageOf(error);
    }
  }

  function open(next: typeof dialog) {
    replayer.pause();
    dialog = next;
  }

  $effect(() => {
    const address = path;
    const timer = setTimeout(() => history.replaceState(null, '', address), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  });
  onDestroy(() => replayer.stop());
</script>

<Title text={names.join(' against ')} />

<div
  class={['viewer', view, { split: tab }]}
  {...themed(game)}
  data-move={replayer.at}
  data-view={view}
>
  <Tools
    {names}
    view={wanted}
    {look}
    {open}
    {tab}
    ontab={(next) => (chosenTab = next === tab && !isWide.current ? undefined : next)}
  >
    {#if failure}<p class="note error" role="alert">{failure}</p>{/if}
    {#if problem}
      <p class="note">
        This game is shown as it was recorded, but no longer replays: {problem}
      </p>
    {/if}
  </Tools>
  <main class={{ still: !replayer.stepped }} {@attach readByTouch}>
    <h1 class="visually-hidden">Replay of {scene.names.join(' against ')}</h1>
    {#key view}
      <Board
        {scene}
        position={playback.position}
        cues={playback.cues}
        pointed={tab === 'review' && !playback.busy ? advised.map(keyOf) : []}
        faceUp={viewer === null ? [0, 1] : [viewer]}
      >
        {#snippet middle()}<Caption {replayer} {scene} />{/snippet}
      </Board>
    {/key}
  </main>
  <ReplayControls {replayer} isBrief={tab !== undefined && !isWide.current} />
  <Sidebar {id} {names} {scene} {replayer} {tab} onadvise={(cards) => (advised = cards)} />
</div>

<div {...themed(game)}>
  {#if dialog === 'share'}
    <Dialog title="Share" onclose={() => open(undefined)}>
      <Share {id} {path} at={replayer.at} replays={replayer.frame.replays} />
    </Dialog>
  {:else if dialog === 'play'}
    <Dialog title="Play on from here" onclose={() => open(undefined)}>
      <PlayOn {lobby} {id} names={scene.names} {viewer} at={replayer.at} frame={replayer.frame} />
    </Dialog>
  {/if}
</div>

<style>
  .viewer {
    --hand: 20vh;
    position: fixed;
    inset: var(--notices, 0) 0 0;
    display: grid;
    grid-template:
      'main tools' auto
      'main sidebar' minmax(0, 1fr)
      'controls sidebar' auto / minmax(0, 1fr) max(22em, 16rem);
    font-size: clamp(12px, min(1.7vh, 1.2vw), 22px);
    background: var(--ground);
  }
  .all {
    --hand: 15.5vh;
  }
  main {
    position: relative;
    z-index: 0;
    grid-area: main;
  }
  .still :global(.field-side *) {
    transition: none !important;
  }
  .note {
    max-height: 5.5em;
    padding: 0.4em 0.8em;
    margin: 0;
    overflow: hidden;
    overflow-wrap: anywhere;
    background: color-mix(in srgb, var(--bad) 14%, var(--ground));
  }
  @media (orientation: landscape) and (height < 520px) {
    .viewer {
      grid-template:
        'main tools' auto
        'main sidebar' minmax(0, 1fr)
        'main controls' auto / minmax(0, 1fr) 15rem;
      font-size: 11px;
    }
  }
  @media (orientation: portrait) {
    .viewer {
      --hand: 16vh;
      --middle: 3em;
      grid-template: 'tools' auto 'main' minmax(0, 1fr) 'sidebar' auto 'controls' auto / 100%;
      font-size: clamp(11px, min(1.5vh, 3.4vw), 20px);
    }
    .all,
    .split {
      --hand: max(66px, 9vh);
    }
    /* The board makes room for the log or the review. The far hand is then only among the piles. */
    .split main :global(.hand.far) {
      display: none;
    }
    .split main :global(.arena) {
      --far-hand: 0;
    }
  }
</style>
