<!-- Between the two sides: whose turn it is, what is being asked, and the answers that are words. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { BANK, END, isAction } from '../keys';
  import type { Match } from '../match.svelte';
  import { nearSeat, whose } from '../scene';
  import ActionButton from './ActionButton.svelte';
  import Clock from './Clock.svelte';

  let { match, onresult }: { match: Match; onresult?: () => void } = $props();

  const { controls, playback, position, scene, state } = $derived(match);
  const isAsked = $derived(controls.next.size > 0);
  const canEnd = $derived(match.offers.some((offer) => offer.kind === 'end'));
  const actions = $derived(
    [...controls.next].filter(
      ([key, [offer]]) =>
        isAction(key) && key !== END && !(offer.kind === 'choose' && offer.number),
    ),
  );
  const words = $derived((controls.aim && controls.forecast(controls.aim)?.words) || match.prompt);
  const LONG = 90;
</script>

<div
  class={[
    'bar',
    { far: position.active !== nearSeat(scene), urgent: isAsked && position.decision },
  ]}
>
  <div class="turn">
    {#if playback.busy && position.active !== scene.viewer}
      <button class="button" onclick={() => playback.skip()}>
        <Icon name="fast-forward-button" /> Skip
      </button>
    {:else if position.turn}
      <span class="whose">
        <small>Turn {position.turn}</small>
        <b>{whose(scene, position.active)} turn</b>
      </span>
    {/if}
    {#if state.clock && !state.mulligan}<Clock
        clock={state.clock}
        arrived={match.arrived}
        isLive={match.isConnected}
      />{/if}
  </div>
  <p class={{ long: words.length > LONG }} data-prompt>{words}</p>
  <div class="actions">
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
  {#if position.outcome && onresult}
    <button class="button primary end" onclick={onresult}>Result</button>
  {:else if scene.viewer !== null}
    <button
      class={[
        'button',
        'end',
        {
          primary: canEnd && (match.offers.length === 1 || controls.hinted.includes(END)),
          hinted: controls.hinted.includes(END),
          spare: actions.length > 0,
        },
      ]}
      data-key={END}
      data-glow={canEnd && !controls.isChoosing ? 'ready' : undefined}
      disabled={!canEnd}
    >
      End turn
    </button>
  {/if}
</div>

<style>
  .bar {
    --side: var(--near);
    --lines: 2;
    display: grid;
    grid-template: 'turn prompt actions end' 100% / auto minmax(25%, 1fr) auto auto;
    gap: 0 0.6em;
    align-items: center;
    height: 100%;
    padding-inline: 0.6em 0.2em;
    background: linear-gradient(90deg, transparent, #000000a0 20% 80%, transparent);
  }
  .far {
    --side: var(--far);
  }
  .urgent {
    background: color-mix(in srgb, var(--accent) 22%, var(--ground));
    border-radius: var(--radius);
    box-shadow: 0 0 0 2px var(--accent);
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
  .whose {
    display: grid;
    line-height: 1.1;
  }
  small {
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
  p {
    grid-area: prompt;
    margin: 0;
    font-size: 1.1em;
    line-height: 1.05;
    text-align: center;
  }
  .long {
    font-size: 0.9em;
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
    font-family: var(--font-display);
    white-space: nowrap;
  }
  .end:enabled {
    border-color: var(--accent);
  }
  @media (orientation: portrait) {
    .bar {
      grid-template:
        'prompt prompt prompt' minmax(0, 1fr)
        'turn actions end' auto / auto minmax(0, 1fr) auto;
      padding: 0 0.3em 0.25em;
    }
    .actions {
      justify-content: center;
    }
    .bar:has(.spare) .whose,
    .spare {
      display: none;
    }
  }
</style>
