<script lang="ts">
  import { themed } from '../game/theme';
  import { follow } from '../net/router.svelte';
  import type { Profile } from '../protocol';
  import { type Game, gameOf } from './games';

  let { tables, games }: { tables: Profile['tables']; games: Game[] } = $props();
  const id = $props.id();

  const FEW = 4;
  let showsAll = $state(false);
  const sorted = $derived(tables.toSorted((a, b) => Number(b.your_move) - Number(a.your_move)));
  const shown = $derived(showsAll || tables.length <= FEW ? sorted : sorted.slice(0, FEW - 1));
</script>

<nav aria-labelledby={id}>
  <h2 class="caption" {id}>Carry on</h2>
  <ul>
    {#each shown as table (table.id)}
      {const game = $derived(gameOf(games, table.rules))}
      <li {...themed(game)}>
        <a class="button" href="/table/{table.id}" onclick={follow}>
          {game.title}
          {#if table.opponent === null}
            <span>waiting for a friend</span>
          {:else}
            <span>
              against <bdi>{table.opponent}</bdi>{table.turn ? `, turn ${table.turn}` : ''}
            </span>
          {/if}
          {#if table.your_move}<mark>Your move</mark>{/if}
        </a>
      </li>
    {/each}
    {#if shown.length < tables.length}
      <li>
        <button class="button quiet" onclick={() => (showsAll = true)}>
          {tables.length - shown.length} more
        </button>
      </li>
    {/if}
  </ul>
</nav>

<style>
  nav,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.6rem;
    align-items: center;
  }
  h2 {
    margin: 0;
  }
  ul {
    flex: 1 1 20rem;
    min-width: 0;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  li {
    min-width: 0;
  }
  a {
    max-width: 100%;
    white-space: nowrap;
  }
  @media (width < 30rem) {
    li,
    a {
      width: 100%;
    }
    span {
      flex: 1;
    }
  }
  span {
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    font-weight: 500;
    color: var(--ink-dim);
  }
  mark {
    padding: 0.2em 0.6em;
    font-size: 0.85em;
    color: var(--on-accent);
    background: var(--accent);
    border-radius: 1em;
  }
</style>
