<!-- Between the two sides: whose turn it is, what is being asked, and the answers that are words. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Icon from '../../ui/Icon.svelte';
  import { BANK, END, isAction } from '../keys';
  import type { Match } from '../match.svelte';
  import { nearSeat, whose } from '../scene';
  import ActionButton from './ActionButton.svelte';
  import Clock from './Clock.svelte';
  import Notice from './Notice.svelte';

  let { match, onresult }: { match: Match; onresult?: () => void } = $props();

  const LONG = 90;
  /** A tap both enlarges a card and asks why it cannot be played, and the answer comes here. */
  const isTouch = new MediaQuery('(pointer: coarse)');

  const { controls, playback, position, scene, state } = $derived(match);
  const isAsked = $derived(controls.next.size > 0);
  const canEnd = $derived(match.offers.some((offer) => offer.kind === 'end'));
  const isAllDone = $derived(canEnd && match.offers.length === 1 && !match.isStuck);
  const actions = $derived(
    [...controls.next].filter(
      ([key, [offer]]) =>
        isAction(key) && key !== END && !(offer.kind === 'choose' && offer.number),
    ),
  );
  const forecast = $derived(controls.aim && controls.forecast(controls.aim)?.words);
  const words = $derived(forecast || (playback.busy && playback.headline) || match.prompt);
  const clear = $derived(
    controls.isChoosing || match.notice || isTouch.current ? 'must' : undefined,
  );
</script>

<div
  class={[
    'bar',
    {
      far: position.active !== nearSeat(scene),
      urgent: isAsked && position.decision,
      answering: actions.length,
    },
  ]}
  data-legible
>
  <!-- Far from End turn, so that a press that comes too late ends no turn. -->
  {#if playback.busy && position.active !== scene.viewer}
    <button class="button skip" onclick={() => playback.skip()}>
      <Icon name="fast-forward-button" /> Skip
    </button>
  {/if}
  <div class="turn">
    {#if position.turn}
      <span class="whose">
        <small>Turn {position.turn}</small>
        <b>{whose(scene, position.active)} turn</b>
      </span>
    {/if}
    {#if state.clock && !state.mulligan}
      <Clock clock={state.clock} arrived={match.arrived} isLive={match.isConnected} />
    {/if}
  </div>
  <div class="words" data-clear={clear}>
    <p class={{ long: words.length > LONG, 'visually-hidden': match.notice }} data-prompt>
      {words}
    </p>
    <Notice {match} />
  </div>
  <div class="actions" data-clear={clear}>
    {#each actions as [key, [offer]] (key)}<ActionButton {match} {key} {offer} />{/each}
    {#if controls.next.size === 1 && controls.next.has(BANK)}
      <button class="button" data-stop onclick={() => controls.refuse(controls.path)}>Why?</button>
    {/if}
    {#if isAsked && position.decision?.kind === 'block'}
      <button class="button" data-stop onclick={() => match.request('no_blocks')}>
        No more blocks this turn
      </button>
    {/if}
  </div>
  <div class="end" data-clear={clear}>
    {#if position.outcome && onresult}
      <button class="button primary" onclick={onresult}>Result</button>
    {:else if scene.viewer !== null}
      {const isHinted = $derived(controls.hinted.includes(END))}
      <button
        class={['button', { primary: isAllDone || isHinted, hinted: isHinted }]}
        data-key={END}
        data-glow={canEnd && !controls.isChoosing ? 'ready' : undefined}
        disabled={!match.canEndTurn}
      >
        {match.isEndingTurn ? 'Ending…' : 'End turn'}
      </button>
    {/if}
  </div>
</div>

<style>
  .bar {
    --side: var(--near);
    --lines: 2;
    --light: color-mix(in srgb, var(--side) 22%, transparent);
    display: grid;
    grid-template: 'turn skip words actions end' 1fr / auto auto minmax(25%, 1fr) auto auto;
    gap: 0 0.5em;
    align-items: center;
    padding: 2px 0.25em 2px 0.7em;
    background:
      linear-gradient(90deg, var(--light), transparent 30% 80%, var(--light)),
      color-mix(in srgb, var(--ground) 88%, black);
    border: 1px solid color-mix(in srgb, var(--side) 35%, transparent);
    border-radius: calc(var(--radius) * 1.6);
  }
  .far {
    --side: var(--far);
  }
  .urgent {
    --light: #ffd23f33;
    border-color: #ffd23f;
    box-shadow: 0 0 0.8em #ffd23f66;
  }
  .bar :global(.button) {
    min-height: 2.8em;
    padding-block: 0.1em;
  }
  .turn {
    display: flex;
    grid-area: turn;
    gap: 0.5em;
    align-items: center;
  }
  .skip {
    grid-area: skip;
  }
  .whose {
    display: grid;
    line-height: 1.1;
  }
  small {
    font-size: 0.85em;
    color: var(--ink-dim);
  }
  b {
    max-width: 11em;
    overflow: hidden;
    font-family: var(--font-display);
    font-size: 1.1em;
    color: var(--side);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .words {
    position: relative;
    display: grid;
    grid-area: words;
    align-content: center;
    align-self: stretch;
  }
  p {
    margin: 0;
    font-size: 1.15em;
    line-height: 1.05;
    text-align: center;
  }
  .long {
    font-size: 1em;
  }
  .actions {
    display: flex;
    grid-area: actions;
    gap: 0.5em;
    justify-content: end;
    min-width: 0;
  }
  .end {
    grid-area: end;
  }
  .end .button {
    min-width: 7em;
    padding-inline: 0.4em;
    font-family: var(--font-display);
    white-space: nowrap;
  }
  .end .button:enabled {
    border-color: var(--accent);
  }
  @media (orientation: portrait) {
    .bar {
      grid-template: 'skip words turn' auto 'skip words end' 1fr / auto minmax(0, 1fr) auto;
      gap: 0;
      padding-inline: 0.3em;
    }
    .turn {
      justify-content: center;
    }
    .words {
      padding-inline: 0.3em;
    }
    b,
    .turn:has(:global([role='timer'])) .whose,
    .bar:not(.answering) .actions,
    .answering .whose,
    .answering .end {
      display: none;
    }
    .answering {
      grid-template: 'words words' 1fr 'turn actions' auto / auto minmax(0, 1fr);
    }
    .actions {
      justify-content: center;
    }
    .actions > :global(.button) {
      min-width: 6em;
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    .bar {
      --lines: 4;
    }
    /* An enlarged card fits over the turn, and then hides none of the words. */
    .bar:not(.urgent, .far, :has(:global(.hint))) .turn {
      min-width: 12.7em;
    }
    .urgent .whose,
    .urgent .end {
      display: none;
    }
  }
</style>
