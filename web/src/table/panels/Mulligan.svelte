<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Card from '../../cards/Card.svelte';
  import { faceOf, spoken } from '../../cards/faces';
  import { inspectable } from '../../cards/inspect.svelte';
  import type { Seat, State } from '../../protocol';
  import type { Match } from '../match.svelte';
  import { other } from '../position';
  import { cardCount } from '../scene';
  import CallOff from './CallOff.svelte';
  import Clock from './Clock.svelte';
  import Notice from './Notice.svelte';
  import Tray from './Tray.svelte';

  interface Props {
    match: Match;
    seat: Seat;
    mulligan: NonNullable<State['mulligan']>;
  }

  let { match, seat, mulligan }: Props = $props();

  const isPhone = new MediaQuery('(width < 600px), (height < 520px)');

  const { position, scene, state } = $derived(match);
  const { game, cardSet } = $derived(scene);
  const hand = $derived(position.players[seat].piles.hand.cards);
  const marked = $derived(mulligan.waiting ? match.redraw : mulligan.redraw);
  const advised = $derived(match.advisedRedraw);
  const isAmiss = (index: number) =>
    !!advised && advised.includes(index) !== marked.includes(index);

  /** Marking one too many unmarks the oldest. */
  function toggle(index: number) {
    match.redraw = marked.includes(index)
      ? marked.filter((each) => each !== index)
      : [...marked, index].slice(-mulligan.most);
  }
</script>

<div class="mulligan">
  <Tray title="Your opening hand">
    <p>
      You go <b>{position.first_player === seat ? 'first' : 'second'}</b>.
      {#if mulligan.waiting}
        Pick {mulligan.most < hand.length ? `up to ${cardCount(mulligan.most)}` : 'any cards'} to swap.
      {/if}
    </p>
    <div class="cards">
      {#each hand as { name }, index (index)}
        {const face = $derived(faceOf(cardSet, name))}
        <button
          class={{ hinted: isAmiss(index) }}
          aria-label="Swap {spoken(game, face)}"
          aria-pressed={marked.includes(index)}
          disabled={!mulligan.waiting}
          data-stop
          onclick={() => toggle(index)}
          {@attach inspectable(() => ({ face, game }))}
        >
          <Card {face} cost={face.cost} variant={isPhone.current ? 'tile' : 'full'} />
          {#if marked.includes(index)}<span class="mark">Swap</span>{/if}
        </button>
      {/each}
    </div>
    <Notice {match} />
    <footer>
      {#if mulligan.waiting}
        <button
          class={['button primary', { hinted: advised && !hand.some((_, at) => isAmiss(at)) }]}
          data-stop
          data-mulligan
          {@attach (button) => button.focus({ preventScroll: true })}
          onclick={() => match.answerMulligan()}
        >
          {marked.length ? `Swap ${cardCount(marked.length)}` : 'Keep this hand'}
        </button>
      {:else}
        <span role="status">Waiting for {scene.names[other(seat)]}…</span>
        {#if match.canCancel}<CallOff {match} />{/if}
      {/if}
      {#if state.clock}<Clock
          clock={state.clock}
          arrived={match.arrived}
          isLive={match.isConnected}
        />{/if}
    </footer>
  </Tray>
</div>

<style>
  .mulligan {
    --tray-top: 12%;
    --tray-height: 88%;
    --card: min(11.6em, 30vh);
    --corner: 0.6em;
    position: absolute;
    inset: 0;
    grid-area: far-field / far-field / -1 / far-field;
  }
  p {
    margin: 0 0 1em;
    font-size: 1.1em;
  }
  .cards,
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
  }
  .cards {
    margin-bottom: 0.5em;
  }
  .cards button {
    position: relative;
    width: var(--card);
    padding: 0;
    cursor: pointer;
    background: none;
    border: 0;
    border-radius: var(--corner);
  }
  .mark {
    position: absolute;
    inset: 0;
    z-index: 2;
    padding-top: 18%;
    font: 700 1.5em var(--font-display);
    color: #fff;
    text-shadow: 0 0 0.3em #000;
    background: linear-gradient(#5d0509e0 35%, #3d050933 55%);
    border-radius: inherit;
    box-shadow: 0 0 0 3px var(--bad);
  }
  footer {
    min-height: 2.75rem;
    margin-top: 0.5em;
    font-size: 1.1em;
  }
  @media (orientation: portrait) {
    .mulligan {
      --card: 28vw;
      --tray-top: 0%;
      --tray-height: 100%;
      --tray-padding: 0.6em;
    }
  }
  @media (orientation: landscape) {
    .cards {
      flex-wrap: nowrap;
    }
    .cards button {
      min-width: 0;
    }
  }
  @media (height < 520px) {
    .mulligan {
      --card: 10em;
      grid-column-start: 1;
      --tray-top: 2%;
      --tray-height: 98%;
    }
  }
  @media (width < 600px), (height < 520px) {
    .cards button {
      height: 15em;
    }
  }
</style>
