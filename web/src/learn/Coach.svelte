<!-- The coach's words, and the lesson's own buttons. It lights up the move that it asks for. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Match } from '../table/match.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { LessonConnection } from './lesson-connection.svelte';
  import Speech from './Speech.svelte';

  interface Props {
    match: Match;
    connection: LessonConnection;
    title: string;
    ondone: () => void;
    /** Goes to the lesson before, if there is one. */
    onearlier?: () => void;
    onskip: () => void;
    /** Where to go once the lesson is done. */
    children: Snippet;
  }

  const ARRIVAL_MS = 100;

  let { match, connection, title, ondone, onearlier, onskip, children }: Props = $props();

  /** The coach speaks of a move only once it has been shown. */
  let shown = $state.raw(untrack(() => connection.reply));
  /** A screen reader says only what comes into a live region after the region itself. */
  let hasArrived = $state(false);
  let wantsHint = $state(false);
  const { stage, say, hint } = $derived(shown.coaching);
  const words = $derived(wantsHint ? hint : say);
  const hasMoved = $derived(connection.moves.length > 0);

  onMount(() => void setTimeout(() => (hasArrived = true), ARRIVAL_MS));

  $effect(() => {
    if (match.playback.busy) return;
    shown = connection.reply;
    wantsHint = false;
  });

  $effect(() => {
    const { state, coaching, refused } = connection.reply;
    match.controls.advise(coaching.lit.flatMap((it) => (Array.isArray(it) ? [] : state.moves[it])));
    match.advisedRedraw = coaching.lit.find((it) => Array.isArray(it));
    match.isStuck = coaching.stage === 'stuck';
    if (refused) match.controls.cancel();
    if (coaching.stage === 'done') untrack(ondone);
  });
</script>

{#snippet tool(label: string, onclick?: () => void)}
  <button class="button quiet" disabled={!onclick} {onclick}>{label}</button>
{/snippet}

<section aria-label="Coach" data-stage={stage} class={{ refused: shown.refused }}>
  <span class="portrait"><Icon name={stage === 'done' ? 'laurels-trophy' : 'owl'} /></span>
  <h2 class="caption">{title}</h2>
  <div class={['words', { past: match.playback.busy }]} aria-live="polite" data-coach>
    {#key [shown, words]}{#if hasArrived}<p>
          <Speech text={words} cardSet={match.scene.cardSet} />
        </p>{/if}{/key}
  </div>
  <div class="tools">
    {#if hint && stage === 'task'}{@render tool('Hint', () => (wantsHint = !wantsHint))}{/if}
    {@render tool('Back', hasMoved ? () => connection.back() : onearlier)}
    {@render tool('Restart', hasMoved ? () => connection.restart() : undefined)}
    {#if stage !== 'done'}{@render tool('Skip', onskip)}{/if}
  </div>
  {#if stage === 'done'}
    <div class="onward" {@attach (box) => box.querySelector('button')?.focus()}>
      {@render children()}
    </div>
  {/if}
</section>

<style>
  section {
    --tone: #ff8df5;
    --keyword: var(--accent);
    display: grid;
    grid-template:
      'portrait title tools onward' auto
      'portrait words tools onward' minmax(3em, auto) / auto minmax(0, 1fr) auto auto;
    align-items: center;
    padding: 0.45em 0.8em 0.2em;
    background: color-mix(in srgb, var(--tone) 11%, var(--panel));
    border-bottom: 2px solid var(--tone);
  }
  .refused,
  [data-stage='stuck'] {
    --tone: #ffd56b;
  }
  [data-stage='done'] {
    --tone: var(--good);
  }
  .portrait {
    display: grid;
    grid-area: portrait;
    padding: 0.2em;
    margin-right: 0.35em;
    font-size: 2.5em;
    color: var(--tone);
    background: var(--ground);
    border: 2px solid;
    border-radius: 50%;
  }
  h2 {
    grid-area: title;
    margin: 0;
    font-size: 0.8em;
    color: var(--tone);
  }
  .words {
    grid-area: words;
    transition: opacity 0.2s;
  }
  .past {
    opacity: 0.6;
  }
  p {
    margin: 0;
    font-size: 1.25em;
    line-height: 1.15;
    animation: rise 0.25s;
  }
  .tools {
    display: flex;
    grid-area: tools;
  }
  .onward {
    display: grid;
    grid-area: onward;
    max-width: 16em;
    margin-left: 0.6em;
  }
  /* While the coach points at something, the other cards that are ready do not compete with it. */
  :global(.coached:has(.hinted) [data-glow='ready']:not(.hinted)) {
    --glow: transparent;
  }
  @media (orientation: portrait) {
    section {
      grid-template:
        'title tools tools' auto
        'words words onward' minmax(4.6em, auto) / minmax(0, 1fr) auto auto;
      padding: 0 0.3em 0.2em 0.7em;
      margin-bottom: 0.2em;
    }
    section:not([data-stage='done']) .words {
      grid-column: 1 / -1;
    }
    .portrait {
      display: none;
    }
    .tools .button {
      min-height: 2.5em;
      padding-inline: 0.55em;
    }
    .onward {
      max-width: 8em;
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    section {
      grid-template: 'words tools onward' minmax(2.9em, auto) / minmax(0, 1fr) auto auto;
      padding-block: 0.1em;
    }
    .portrait {
      display: none;
    }
    h2 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
