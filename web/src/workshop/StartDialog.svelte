<!-- Choose one of the game's cards, to copy or to replace. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { spoken } from '../cards/faces';
  import type { Game } from '../lobby/games';
  import { follow } from '../net/router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { cardPath, nameKey } from './cells';
  import type { Form } from '../protocol';

  const SHOWN = 12;

  let { game, form, onclose }: { game: Game; form: Form; onclose: () => void } = $props();

  let query = $state('');
  const found = $derived.by(() => {
    const words = nameKey(query).split(' ');
    const has = (text: string) => words.every((word) => nameKey(text).includes(word));
    return Object.keys(form.art)
      .map((name) => game.cardSet.cards[name])
      .filter((face) => has(`${spoken(game, face)} ${face.faction}`))
      .sort((one, other) => Number(has(other.name)) - Number(has(one.name)));
  });
</script>

<Dialog title="Start from a card" wide {onclose}>
  <label>
    <span class="caption">Search by name, type or text</span>
    <input class="field" type="search" bind:value={query} />
  </label>
  <p role="status">
    {#if found.length > SHOWN}The first {SHOWN} of {found.length}.{/if}
    {#if found.length}
      A copy is a new card. A replacement takes the original’s place in your games.
    {:else}
      No card has those words.
    {/if}
  </p>
  <ul>
    {#each found.slice(0, SHOWN) as face (face.name)}
      {const { name } = $derived(face)}
      {const path = (how: string) => cardPath(game.rules, 'new', { [how]: name })}
      <li>
        <div><Card {face} /></div>
        <span class="visually-hidden">{spoken(game, face)}</span>
        <a class="button" href={path('copy')} aria-label="Copy {name}" onclick={follow}>Copy</a>
        <a class="button" href={path('replace')} aria-label="Replace {name}" onclick={follow}>
          Replace
        </a>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  p {
    color: var(--ink-dim);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10.5rem, 45%), 1fr));
    gap: 1rem 0.75rem;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  div {
    grid-column: span 2;
  }
  .button {
    padding-inline: 0.4em;
  }
</style>
