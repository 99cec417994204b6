<script lang="ts">
  import { askForRematch, withdrawRematch } from '../../net/rematch';
  import { follow, navigate, routeOf, router } from '../../net/router.svelte';
  import { Task } from '../../net/task.svelte';
  import type { Position } from '../../protocol';
  import Summary from '../../review/Summary.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Match } from '../match.svelte';
  import { other } from '../position';
  import { nearSeat } from '../scene';

  interface Props {
    match: Match;
    outcome: NonNullable<Position['outcome']>;
    onclose: () => void;
  }

  let { match, outcome, onclose }: Props = $props();

  const { scene, position } = $derived(match);
  const { viewer, names } = $derived(scene);
  const { winner, reason } = $derived(outcome);
  const { rematch, forfeit } = $derived(match.state.table);
  const isLost = $derived(viewer !== null && winner === other(viewer));
  const asking = new Task();

  // A spectator's address holds no table id: the players decide who sees their secrets.
  const { page, id } = $derived(routeOf(router.path));
  const isSeated = $derived(page === 'table');

  const title = $derived.by(() => {
    if (winner === null) return 'A draw';
    if (viewer === null) return `${names[winner]} wins`;
    return isLost ? 'Defeat' : 'Victory';
  });
  const story = $derived.by(() => {
    const when = position.turn ? `on turn ${position.turn}` : 'before the first turn';
    if (winner === null)
      return `${reason === 'both fell' ? 'Both fell' : `It was called off (${reason})`} ${when}.`;
    const loser = isLost ? 'You' : names[other(winner)];
    if (forfeit === 'clock') return `${loser} ran out of time three turns in a row.`;
    if (forfeit === 'size') return `The game grew too large for the server ${when}.`;
    return `${loser} ${reason === 'concession' ? 'conceded' : 'fell'} ${when}.`;
  });
</script>

{#snippet health(seat: 0 | 1)}
  <p class={['health', { winner: seat === winner }]} data-final-health={seat}>
    <b>{Math.max(0, position.players[seat].health)}</b>
    <span class="visually-hidden">health for</span>
    <bdi>{seat === viewer ? 'You' : names[seat]}</bdi>
  </p>
{/snippet}

<Dialog {title} {onclose} broad={isSeated}>
  <div class={['result', { lost: isLost, seated: isSeated }]}>
    <div class="outcome">
      {@render health(nearSeat(scene))}
      <div class="emblem">
        <Icon name={winner === null ? 'scales' : isLost ? 'broken-shield' : 'laurels-trophy'} />
      </div>
      {@render health(other(nearSeat(scene)))}
      <p class="story">{story}</p>
    </div>
    {#if isSeated}<div class="summary"><Summary {id} {scene} /></div>{/if}
    <div class="actions">
      {#if isSeated && viewer !== null}
        {const hasAsked = $derived(rematch.wanted_by.includes(viewer))}
        <p class="wish" role="status">
          {#if asking.error}
            <span class="error">{asking.error}</span>
          {:else if hasAsked}
            Waiting for {names[other(viewer)]}…
          {:else if rematch.wanted_by.length}
            {names[other(viewer)]} wants a rematch.
          {/if}
        </p>
        <button
          class={['button rematch', { primary: !hasAsked }]}
          onclick={() => asking.run(() => (hasAsked ? withdrawRematch : askForRematch)(id))}
        >
          {hasAsked ? 'Withdraw the request' : 'Rematch'}
        </button>
        <a class="button" href="/replay/{id}?view=p{viewer + 1}" onclick={follow}>
          <Icon name="backward-time" /> Replay
        </a>
        <a class="button" href="/replay/{id}?view=p{viewer + 1}&review" onclick={follow}>
          <Icon name="light-bulb" /> Review
        </a>
      {/if}
      <button class="button quiet" onclick={onclose}>Look at the board</button>
      <button class="button quiet" onclick={() => navigate('/')}>Back to the lobby</button>
    </div>
  </div>
</Dialog>

<style>
  .result {
    --tone: #ffd56b;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem 1.5rem;
    margin: -0.6rem 0;
  }
  .lost {
    --tone: var(--bad);
  }
  .outcome {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    text-align: center;
  }
  .emblem {
    padding: 0.1em;
    font-size: clamp(3rem, 9vh, 6.5rem);
    line-height: 1;
    color: var(--tone);
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--tone) 28%, transparent),
      transparent
    );
    animation: rise 0.8s ease-out;
  }
  p {
    margin: 0;
  }
  .health {
    position: relative;
    display: grid;
    color: var(--ink-dim);
  }
  .health b {
    font: 700 2.2rem / 1 var(--font-numbers);
  }
  .health b::before {
    margin-right: 0.1em;
    font-size: 0.7em;
    color: var(--bad);
    content: '♥\fe0e' / '';
  }
  .health bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .winner {
    color: var(--ink);
  }
  .story,
  .wish,
  .rematch {
    grid-column: 1 / -1;
  }
  .story {
    font-size: 1.1rem;
  }
  .summary {
    display: grid;
    gap: 0.6rem;
    align-content: center;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
    align-content: end;
  }
  .actions .button {
    padding-inline: 0.3rem;
  }
  .wish {
    color: var(--good);
    text-align: center;
  }
  @media (width >= 44rem) {
    .seated {
      grid-template: 1fr auto / minmax(0, 5fr) minmax(0, 7fr);
    }
    .summary {
      grid-area: 1 / 2 / span 2;
      gap: 0.2rem;
    }
  }
  @media (width >= 44rem) and (height >= 32rem) {
    .result {
      margin: 0;
    }
    .summary {
      gap: 1rem;
    }
  }
</style>
