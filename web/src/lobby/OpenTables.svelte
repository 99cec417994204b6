<script lang="ts">
  import { themed } from '../game/theme';
  import { follow } from '../net/router.svelte';
  import type { Profile } from '../protocol';
  import { type Game, gameOf } from './games';

  let { tables, games }: { tables: Profile['tables']; games: Game[] } = $props();
  const id = $props.id();
</script>

<nav aria-labelledby={id}>
  <h2 class="caption" {id}>Carry on</h2>
  <ul>
    {#each tables as table (table.id)}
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
  </ul>
</nav>

<style>
  nav,
  ul {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    white-space: nowrap;
  }
  nav {
    margin: -5px 0;
  }
  ul {
    padding: 5px;
    margin: 0;
    overflow-x: auto;
    list-style: none;
  }
  span {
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
