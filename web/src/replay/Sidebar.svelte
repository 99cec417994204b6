<!-- The log or the review: beside the board or below it, and never over it. -->
<script lang="ts" module>
  export type Tab = 'log' | 'review';
</script>

<script lang="ts">
  import type { Spot } from '../protocol';
  import Review from '../review/Review.svelte';
  import type { Scene } from '../table/scene';
  import type { Replayer } from './replayer.svelte';
  import ReplayLog from './ReplayLog.svelte';

  interface Props {
    id: string;
    names: [string, string];
    scene: Scene;
    replayer: Replayer;
    tab: Tab | undefined;
    onadvise: (cards: Spot[]) => void;
  }

  let { id, names, scene, replayer, tab, onadvise }: Props = $props();

  const { viewer } = $derived(scene);
  const onseek = (moves: number) => replayer.seek(moves);

  // Once asked for, the review stays, so that a look at the log does not cost its work.
  let hasReview = $state(false);
  $effect(() => {
    if (tab === 'review') hasReview = true;
  });
</script>

<aside hidden={!tab} aria-label={tab === 'review' ? 'Review' : 'Log'}>
  {#if tab === 'log'}<ReplayLog
      {scene}
      frames={replayer.frames}
      at={replayer.at}
      foresight={viewer === null}
      {onseek}
    />{/if}
  {#if hasReview}
    <div class="review" hidden={tab !== 'review'}>
      <Review {id} {names} {viewer} at={replayer.at} {onseek} {onadvise} />
    </div>
  {/if}
</aside>

<style>
  aside {
    grid-area: sidebar;
    min-height: 0;
    font-size: max(1em, 0.95rem);
    background: color-mix(in srgb, var(--panel) 55%, var(--ground));
    border: solid var(--line);
    border-width: 1px 0 0 1px;
  }
  .review {
    height: 100%;
    padding: 0.8em;
    overflow: auto;
  }
  @media (orientation: portrait) {
    aside {
      height: 27dvh;
      border-top-color: var(--accent);
      border-left: 0;
    }
  }
  @media (orientation: portrait), (height < 520px) {
    aside {
      font-size: 0.875rem;
    }
    .review {
      --plot-height: 2.4rem;
      padding: 0.4em 0.6em;
    }
  }
</style>
