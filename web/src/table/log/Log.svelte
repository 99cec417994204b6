<!-- The game so far: each move with what it caused, in its player's colour. -->
<script lang="ts">
  import type { Match } from '../match.svelte';
  import { nearSeat } from '../scene';
  import { entriesOf } from './entries';
  import Sentence from './Sentence.svelte';

  let { match }: { match: Match } = $props();

  const { playback, scene } = $derived(match);
  const entries = $derived(entriesOf(playback.log, playback.marks));

  const FOLLOW_WITHIN = 80;
  let isFollowing = true;

  function follow(list: HTMLElement) {
    // A dialog opens only after its content is drawn.
    if (entries.length && isFollowing) queueMicrotask(() => (list.scrollTop = list.scrollHeight));
  }

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    isFollowing = list.scrollHeight - list.scrollTop - list.clientHeight < FOLLOW_WITHIN;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ol aria-label="Log" tabindex="0" {onscroll} {@attach follow}>
  {#each entries as { mark, sentences }, at (at)}
    {const seat = $derived(mark?.seat ?? null)}
    <li class={[mark?.kind, seat !== null && (seat === nearSeat(scene) ? 'near' : 'far')]}>
      {#if mark?.kind === 'ending'}<p>As the turn ends</p>{/if}
      {#each sentences as text, index (index)}<p><Sentence {text} {scene} /></p>{/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    max-height: var(--log-height, 60dvh);
    padding: 0 0.6em 0.8em;
    margin: 0;
    overflow: auto;
    font-size: 0.95em;
    line-height: 1.2;
    color: var(--ink-dim);
    overflow-wrap: anywhere;
    list-style: none;
    outline-offset: -3px;
  }
  li {
    --side: var(--ink-dim);
    margin-top: 0.35em;
  }
  .near {
    --side: var(--near);
  }
  .far {
    --side: var(--far);
  }
  p {
    margin: 0;
  }
  p + p {
    margin-top: 0.2em;
  }
  .move,
  .ending {
    padding: 0.3em 0.45em;
    background: color-mix(in srgb, var(--side) 9%, transparent);
    border-left: 3px solid var(--side);
    border-radius: 0.25em;
  }
  .move.far {
    margin-left: 0.7em;
  }
  .move.near {
    margin-right: 0.7em;
  }
  :is(.move, .ending) p:first-child {
    color: var(--ink);
  }
  :is(.move, .ending) p + p {
    padding-left: 0.6em;
    font-size: 0.92em;
  }
  .note {
    font-style: italic;
  }
  :is(.turn, .result) p:first-child {
    padding-block: 0.7em 0.15em;
    font: 700 1em var(--font-display);
    color: var(--side);
    border-bottom: 1px solid color-mix(in srgb, var(--side) 40%, transparent);
  }
</style>
