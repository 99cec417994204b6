<script lang="ts">
  import { follow, navigate, routeOf, router } from '../../net/router.svelte';
  import type { Position } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Match } from '../match.svelte';
  import { other } from '../position';

  interface Props {
    match: Match;
    outcome: NonNullable<Position['outcome']>;
    onclose: () => void;
  }

  let { match, outcome, onclose }: Props = $props();

  const { viewer, names } = $derived(match.scene);
  const { winner, reason } = $derived(outcome);
  const wantedBy = $derived(match.state.table.rematch.wanted_by);
  const isLost = $derived(viewer !== null && winner === other(viewer));

  // A spectator's address holds no table id: the players decide who sees their secrets.
  const { page, id } = $derived(routeOf(router.path));

  const title = $derived.by(() => {
    if (winner === null) return 'A draw';
    if (viewer === null) return `${names[winner]} wins`;
    return isLost ? 'Defeat' : 'Victory';
  });
  const story = $derived.by(() => {
    if (winner === null)
      return reason === 'both fell' ? 'Both fell' : `It was called off (${reason})`;
    const loser = isLost ? 'You' : names[other(winner)];
    return `${loser} ${reason === 'concession' ? 'conceded' : 'fell'}`;
  });
</script>

<Dialog {title} {onclose}>
  <div class={['result', { lost: isLost }]}>
    <div class="emblem">
      <Icon name={winner === null ? 'scales' : isLost ? 'broken-shield' : 'laurels-trophy'} />
    </div>
    <p>
      {story}
      {match.position.turn ? `on turn ${match.position.turn}` : 'before the first turn'}.
    </p>
    {#if viewer !== null}
      {const hasAsked = $derived(wantedBy.includes(viewer))}
      <p class="wish" role="status">
        {#if hasAsked}
          Waiting for {names[other(viewer)]}…
        {:else if wantedBy.length}
          {names[other(viewer)]} wants a rematch.
        {/if}
      </p>
      <button class="button primary" disabled={hasAsked} onclick={() => match.declare('rematch')}>
        Rematch
      </button>
    {/if}
    {#if page === 'table' && viewer !== null}
      <div class="afterwards">
        <a class="button" href="/replay/{id}?view=p{viewer + 1}" onclick={follow}>
          <Icon name="backward-time" /> Replay
        </a>
        <a class="button" href="/replay/{id}?view=p{viewer + 1}&review" onclick={follow}>
          <Icon name="light-bulb" /> Review
        </a>
      </div>
    {/if}
    <button class="button" onclick={() => navigate('/')}>Back to the lobby</button>
    <button class="button quiet" onclick={onclose}>Look at the board</button>
  </div>
</Dialog>

<style>
  .result {
    --tone: #ffd56b;
    display: grid;
    gap: 0.6rem;
    text-align: center;
  }
  .lost {
    --tone: var(--bad);
  }
  .emblem {
    padding: 0.15em;
    font-size: min(8rem, 18vh);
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
    font-size: 1.2rem;
  }
  .afterwards {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
  .wish {
    font-size: 1rem;
    color: var(--good);
  }
</style>
