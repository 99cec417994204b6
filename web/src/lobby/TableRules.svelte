<!-- The rules of one table, as its rulebook and its house rules give them. -->
<script lang="ts">
  import type { GameDescription } from '../protocol';

  let { game }: { game: GameDescription } = $props();
</script>

<details class="panel" open={game.house_rules.length > 0}>
  <summary>The rules at this table</summary>
  {#if game.house_rules.length}
    <p><b>House rules.</b> {game.house_rules.join(' ')}</p>
  {/if}
  {#each Object.entries(game.rules_text) as [topic, text] (topic)}
    <p><b>{topic}.</b> {text}</p>
  {/each}
</details>

<style>
  details {
    padding: 0 1rem;
  }
  summary,
  p {
    padding-bottom: 0.75rem;
  }
  summary {
    padding-top: 0.75rem;
    cursor: pointer;
  }
</style>
