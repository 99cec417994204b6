<!-- /decks, /decks/new and /decks/ID. -->
<script lang="ts">
  import { faceOf } from '../cards/faces';
  import { isParagon } from '../game/lookup';
  import { gameOf, type Catalogue } from '../lobby/games';
  import Load from '../lobby/Load.svelte';
  import { ApiError } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import { loadCollection } from '../workshop/collection';
  import Builder from './Builder.svelte';
  import { createDeck, loadSavedDecks, syncDeck } from './saved';
  import DeckListing from './DeckListing.svelte';

  let { lobby, id }: { lobby: Catalogue; id: string } = $props();

  async function list() {
    const withOwnCards = lobby.games.map(async (game) => {
      const { cardSet } = await loadCollection(game);
      return { ...game, cardSet };
    });
    const [decks, games] = await Promise.all([loadSavedDecks(), Promise.all(withOwnCards)]);
    return { decks, games };
  }

  async function begin() {
    const query = new URLSearchParams(location.search);
    const game = gameOf(lobby.games, query.get('rules') ?? '');
    const card = query.get('card')?.trim();
    const leads = card && isParagon(game, faceOf((await loadCollection(game)).cardSet, card).type);
    const start = leads ? { paragon: card } : { cards: card ? { [card]: 1 } : {} };
    navigate(`/decks/${(await createDeck(game.rules, start)).id}`, { replace: true });
  }

  async function open() {
    if (!profile.details)
      throw new ApiError('A deck opens only for the profile that made it.', 404);
    const deck = await syncDeck(id);
    return { deck, collection: await loadCollection(gameOf(lobby.games, deck.rules)) };
  }
</script>

{#if id === 'new'}
  <Load load={begin} refused="The deck could not be made"><p hidden>Opening the deck</p></Load>
{:else if id}
  <Load load={open} refused="That deck is not here">
    {#snippet children({ deck, collection })}<Builder
        {lobby}
        stored={deck}
        {collection}
      />{/snippet}
  </Load>
{:else}
  <Load load={list}>
    {#snippet children({ decks, games })}<DeckListing {games} {decks} />{/snippet}
  </Load>
{/if}
