<!-- All of a profile's decks for one game. One that cannot be played says why. -->
<script lang="ts">
  import Art from '../cards/Art.svelte';
  import { palette } from '../cards/factions';
  import { useGame } from '../game/context';
  import { follow } from '../net/router.svelte';
  import type { SavedOffer } from './offers';

  const FEW = 8;

  let { decks, pick }: { decks: SavedOffer[]; pick: (deck: SavedOffer) => void } = $props();
  const game = $derived.by(useGame());
  let search = $state('');

  const wanted = $derived(search.trim().toLowerCase());
  const found = $derived(
    decks
      .filter(({ name, faction }) => `${name} ${faction}`.toLowerCase().includes(wanted))
      .sort((a, b) => Math.sign(a.problems.length) - Math.sign(b.problems.length)),
  );
</script>

{#if decks.length > FEW}
  <input
    class="field"
    type="search"
    aria-label="Find a deck"
    placeholder="Find a deck"
    bind:value={search}
  />
{/if}
<p class="none" role="status">{found.length ? '' : 'No deck has that in its name or faction.'}</p>
<ul>
  {#each found as deck (deck.key)}
    {const [problem, ...more] = $derived(deck.problems)}
    <li style={palette(game, deck.faction)}>
      <button disabled={!!problem} onclick={() => pick(deck)}>
        <span class="picture"><Art face={deck.face} /></span>
        <span>
          <bdi>{deck.name}</bdi>
          <small class="caption">{deck.faction}{deck.custom ? ' · custom cards' : ''}</small>
        </span>
      </button>
      {#if problem}
        <p class="error">
          {problem}
          {more.length ? `And ${more.length} more.` : ''}
          <a href="/decks/{deck.id}" aria-label="Edit {deck.name}" onclick={follow}>Edit</a>
        </p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  input {
    margin-bottom: 0.8rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.6rem;
    align-items: start;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  li {
    background: linear-gradient(90deg, var(--deep), var(--ground) 70%);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li:has(:enabled:hover) {
    border-color: var(--accent);
  }
  li:has(:disabled) {
    background: var(--ground);
  }
  button {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    width: 100%;
    padding: 0.4rem;
    color: var(--ink);
    text-align: left;
    background: none;
    border: 0;
  }
  button:enabled {
    cursor: pointer;
  }
  :disabled .picture {
    filter: grayscale(1) brightness(0.7);
  }
  .picture {
    --subject-top: 8%;
    --subject-height: 84%;
    position: relative;
    flex: none;
    width: 3.25rem;
    height: 3.25rem;
    border-radius: var(--radius);
  }
  bdi {
    font: 700 1.1rem/1.15 var(--font-name);
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    margin-top: 0.15rem;
    font-size: 0.7rem;
  }
  .error {
    margin: 0 0.6rem 0.5rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .none {
    margin: 0;
  }
</style>
