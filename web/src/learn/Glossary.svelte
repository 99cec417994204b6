<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { spoken } from '../cards/faces';
  import { inspectable } from '../cards/inspect.svelte';
  import type { Game } from '../lobby/games';
  import Cited from './Cited.svelte';
  import type { Keyword } from './keywords';
  import { anchorOf } from './rulebook';

  let { game, keywords }: { game: Game; keywords: Keyword[] } = $props();
</script>

<ul>
  {#each keywords as { name, meaning, ruling, example: face } (name)}
    <li id={anchorOf(name)}>
      <div>
        <h3><a href="#{anchorOf(name)}">{name}</a></h3>
        <p>{meaning}</p>
        {#if ruling && ruling !== meaning}<p class="ruling">Rule: <Cited text={ruling} /></p>{/if}
      </div>
      {#if face}
        <div
          role="img"
          aria-label="For example, {spoken(game, face)}"
          {@attach inspectable(() => ({ face, game }))}
        >
          <Card {face} />
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: var(--gap);
    padding: 0;
    margin: 0;
  }
  li {
    display: grid;
    grid-template-columns: 1fr 8.5rem;
    gap: 0.8rem;
    padding: 0.8rem;
    background: color-mix(in srgb, var(--ground) 60%, transparent);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    scroll-margin-top: 30vh;
  }
  li:global(.sought) {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
  h3,
  p {
    margin: 0 0 0.4rem;
  }
  h3 a {
    text-decoration: none;
  }
  p {
    font-size: 1.1rem;
    line-height: 1.2;
  }
  .ruling {
    font-size: 0.95rem;
    color: var(--ink-dim);
  }
</style>
