<!-- A profile's finished games, a page at a time, beside the records that it has opened. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameOf, type Game } from '../lobby/games';
  import PageLayout from '../lobby/PageLayout.svelte';
  import { follow } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import Icon from '../ui/Icon.svelte';
  import Entry from './Entry.svelte';
  import type { FinishedGame, History } from '../protocol';
  import Records from './Records.svelte';

  interface Props {
    games: Game[];
    first: History;
    firstPage: number;
    load: (page: number) => Promise<History>;
  }

  let { games, first, firstPage, load }: Props = $props();

  const RESULTS = {
    won: { word: 'Victory', icon: 'laurels-trophy' },
    lost: { word: 'Defeat', icon: 'broken-shield' },
    drawn: { word: 'Draw', icon: 'scales' },
  } as const;

  let past = $state.raw(untrack(() => first));
  let page = $state(untrack(() => firstPage));
  const pages = $derived(Math.max(1, Math.ceil(past.total / past.page_size)));
  const turning = new Task();

  function resultOf({ seat, outcome: { winner } }: FinishedGame) {
    if (winner === null) return 'drawn';
    return winner === seat ? 'won' : 'lost';
  }

  function how({ forfeit }: FinishedGame): string {
    return forfeit ? { clock: ' on time', size: ' by the size limit' }[forfeit] : '';
  }

  async function show(next: number) {
    past = await load(next);
    page = next;
    history.replaceState(null, '', next > 1 ? `/history?page=${next}` : '/history');
  }

  const turnTo = (next: number) => turning.run(() => show(Math.min(next, pages)));
</script>

<PageLayout title="History">
  <div class="columns">
    <section class="panel">
      <h1>Your games</h1>
      <ul>
        {#each past.games as game (game.id)}
          {const result = $derived(resultOf(game))}
          {const replay = $derived(`/replay/${game.id}?view=p${game.seat + 1}`)}
          <Entry
            game={gameOf(games, game.rules)}
            listed={game}
            href={replay}
            icon={RESULTS[result].icon}
            tone={result}
          >
            {#snippet title()}{RESULTS[result].word}{how(game)} against
              <bdi>{game.opponent}</bdi>{/snippet}
            {#snippet facts()}
              {gameOf(games, game.rules).title}{#if game.played_on}, played on from a replay{:else if game.deck},
                with <bdi>{game.deck}</bdi>{/if}
            {/snippet}
            <a class="button" href="{replay}&review" onclick={follow}>Review</a>
          </Entry>
        {/each}
      </ul>
      {#if !past.total}
        <div class="empty">
          <Icon name="open-book" />
          <p>Each game that you finish is kept here, to watch again, review and share.</p>
          <a class="button primary" href="/" onclick={follow}>Play a game</a>
        </div>
      {/if}
      {#if pages > 1 || page > 1}
        <nav aria-label="Pages">
          <button class="button" disabled={page === 1} onclick={() => turnTo(page - 1)}>
            Newer
          </button>
          <span role="status">Page {page} of {pages}</span>
          <button class="button" disabled={page >= pages} onclick={() => turnTo(page + 1)}>
            Older
          </button>
        </nav>
      {/if}
      {#if turning.error}<p class="error" role="alert">{turning.error}</p>{/if}
    </section>
    <Records {games} {past} refresh={() => show(page)} />
  </div>
</PageLayout>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--gap);
    align-items: start;
  }
  section {
    display: grid;
    gap: 0.75rem;
    padding: var(--gap);
  }
  h1 {
    margin: 0;
    font-size: 1.4rem;
  }
  ul {
    display: grid;
    gap: 0.5rem;
    padding: 0;
    margin: 0;
  }
  nav {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .empty {
    padding: 1rem 1rem 2.5rem;
    font-size: 1.1rem;
    color: var(--ink-dim);
    text-align: center;
  }
  .empty :global(.icon) {
    font-size: 4rem;
    color: var(--accent);
  }
  @media (width < 800px) {
    .columns {
      grid-template-columns: 100%;
    }
  }
</style>
