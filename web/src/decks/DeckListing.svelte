<!-- The profile's decks for one game, and the starters. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import DeckList from '../lobby/DeckList.svelte';
  import GamePicker from '../lobby/GamePicker.svelte';
  import { type Game, gameOf } from '../lobby/games';
  import { rememberGame, wantedGame } from '../lobby/last-game';
  import PageLayout from '../lobby/PageLayout.svelte';
  import { navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import type { Changes, DeckInfo, SavedDeck } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import DeckBox from './DeckBox.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import OwnDeck from './OwnDeck.svelte';
  import { createDeck, loadSavedDecks } from './saved';

  let { games, decks }: { games: Game[]; decks: SavedDeck[] } = $props();

  let rules = $state(untrack(() => gameOf(games, wantedGame() || (decks[0]?.rules ?? '')).rules));
  let importing = $state(false);
  let listed = $state.raw<DeckInfo | null>(null);
  let heading: HTMLElement;
  const task = new Task();

  const game = $derived(gameOf(games, rules));
  const own = $derived(decks.filter((deck) => deck.rules === rules));

  $effect(() => rememberGame(rules));

  function begin(start: Changes) {
    return task.run(async () => navigate(`/decks/${(await createDeck(rules, start)).id}`));
  }

  async function reload() {
    const count = decks.length;
    decks = await loadSavedDecks();
    if (decks.length < count) setTimeout(() => heading.focus()); // Its button has gone.
  }
</script>

<PageLayout title="Decks" {game}>
  <GamePicker {games} bind:chosen={rules} />
  <section class="panel">
    <header>
      <h1 tabindex="-1" bind:this={heading}>Your decks</h1>
      <button class="button" onclick={() => (importing = true)}> Import </button>
      <button class="button primary" onclick={() => begin({})}>New deck</button>
    </header>
    {#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
    {#if own.length}
      <ul aria-label="Your decks">
        {#each own as deck (deck.id)}<OwnDeck {deck} {game} onchange={reload} />{/each}
      </ul>
    {:else}
      <p>
        You have no {game.title} deck yet. Begin with a new one, or copy a starter and change it.
      </p>
    {/if}
  </section>
  <section class="panel">
    <h2>Starters</h2>
    <ul aria-label="Starters">
      {#each game.decks as deck (deck.name)}
        <DeckBox {deck} cardSet={game.cardSet}>
          <p>{deck.plan}</p>
          {#snippet actions()}
            <button
              class="button"
              aria-label="Copy {deck.name}"
              onclick={() => begin({ ...deck, name: `My ${deck.name}` })}
            >
              <Icon name="papers" />Copy
            </button>
            <button
              class="button quiet"
              aria-label="See cards of {deck.name}"
              onclick={() => (listed = deck)}
            >
              See cards
            </button>
          {/snippet}
        </DeckBox>
      {/each}
    </ul>
  </section>
  {#if importing}<ImportDialog {rules} onclose={() => (importing = false)} />{/if}
  {#if listed}
    <Dialog title={listed.name} wide onclose={() => (listed = null)}>
      <DeckList {game} deck={listed} />
    </Dialog>
  {/if}
</PageLayout>

<style>
  section {
    display: grid;
    gap: var(--gap);
    padding: calc(var(--gap) * 1.25);
  }
  header button {
    flex: none;
  }
  header {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  h1,
  h2 {
    margin: 0 auto 0 0;
    font-size: clamp(1.15rem, 2.4vw, 1.5rem);
    outline: none;
  }
  p {
    margin: 0;
  }
  p:not(.error) {
    color: var(--ink-dim);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: var(--gap);
    padding: 0;
    margin: 0;
    list-style: none;
  }
</style>
