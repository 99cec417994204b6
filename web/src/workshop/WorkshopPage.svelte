<!-- /workshop, /workshop/ID and /workshop/new[?copy=NAME|?replace=NAME], each with ?rules=R. -->
<script lang="ts">
  import { type Game, gameOf, type Catalogue } from '../lobby/games';
  import { wantedGame } from '../lobby/last-game';
  import Load from '../lobby/Load.svelte';
  import { ApiError } from '../net/api';
  import { loadForm } from './calls';
  import { blankCells, cellsOf, nameKey, renamed } from './cells';
  import { loadCollection } from './collection';
  import { Draft } from './draft.svelte';
  import Editor from './Editor.svelte';
  import CardListing from './CardListing.svelte';

  let { lobby, id }: { lobby: Catalogue; id: string } = $props();

  const query = new URLSearchParams(location.search);
  const asked = $derived(gameOf(lobby.games, wantedGame()));

  async function workspace(game: Game) {
    const [form, { cards }] = await Promise.all([loadForm(game.rules), loadCollection(game)]);
    return { game, form, cards };
  }

  const list = () => Promise.all(lobby.games.map(workspace));

  async function begin() {
    const { game, form, cards } = await workspace(asked);
    const [copied, replaced] = [query.get('copy'), query.get('replace')];
    const model = copied ?? replaced ?? '';
    let cells = blankCells(form);
    if (Object.hasOwn(form.art, model)) cells = cellsOf(game.cardSet.cards[model], form);
    if (copied && cells.name) cells = renamed(cells, `New ${copied}`);
    const saved = cards.find((card) => replaced && nameKey(card.name) === nameKey(replaced));
    const origin = `new.${cells.name}`;
    return { game, draft: new Draft(game.rules, form, saved?.cells ?? cells, saved, origin) };
  }

  async function open() {
    for (const game of new Set([asked, ...lobby.games])) {
      const { form, cards } = await workspace(game);
      const saved = cards.find((card) => card.id === id);
      if (saved) return { game, draft: new Draft(game.rules, form, saved.cells, saved, id) };
    }
    // What was typed outlives a card that another tab has deleted.
    const { form } = await workspace(asked);
    const draft = new Draft(asked.rules, form, blankCells(form), undefined, id);
    if (draft.isRestored) return { game: asked, draft };
    throw new ApiError('It may have been deleted. A card opens only for its own profile.', 404);
  }
</script>

{#if id}
  <Load load={id === 'new' ? begin : open} refused="That card is not here">
    {#snippet children({ game, draft })}<Editor
        {game}
        {draft}
        level={lobby.default_bot}
      />{/snippet}
  </Load>
{:else}
  <Load load={list}>
    {#snippet children(workspaces)}<CardListing {workspaces} rules={asked.rules} />{/snippet}
  </Load>
{/if}
