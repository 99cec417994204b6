<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { profile } from '../net/profile.svelte';
  import { follow, navigate } from '../net/router.svelte';
  import Icon from '../ui/Icon.svelte';
  import { recallChoices, rememberChoices, tableFor } from './choices';
  import CustomNotice from './CustomNotice.svelte';
  import GamePicker from './GamePicker.svelte';
  import { gameOf, type Catalogue } from './games';
  import HouseRules from './HouseRules.svelte';
  import HowToPlay from './HowToPlay.svelte';
  import OpenTables from './OpenTables.svelte';
  import OpponentPicker from './OpponentPicker.svelte';
  import ProfileButton from './ProfileButton.svelte';
  import { SavedDecks } from './saved.svelte';
  import Setup from './Setup.svelte';
  import PageLayout from './PageLayout.svelte';

  let { lobby }: { lobby: Catalogue } = $props();

  let choices = $state(untrack(() => recallChoices(lobby)));
  const game = $derived(gameOf(lobby.games, choices.rules));
  const tables = $derived(profile.details?.tables ?? []);
  const saved = new SavedDecks();
  // Not remembered, so that no later game has them by surprise.
  const houses = $state(untrack(() => Object.fromEntries(lobby.games.map((it) => [it.rules, {}]))));
  const table = $derived({ ...tableFor(choices), house: houses[game.rules] });
  const workshop = $derived(
    saved
      .of(game.rules)
      .find(({ key, custom }) => custom && [table.deck, table.bot?.deck].includes(key))?.cardSet,
  );

  onMount(() => saved.load(lobby.games, choices));
  $effect(() => rememberChoices(choices));

  async function start() {
    const call = { method: 'POST', body: table } as const;
    const { id } = await profile.request<{ id: string }>('/api/tables', call);
    navigate(`/table/${id}`);
  }
</script>

<PageLayout title="Lobby" {game}>
  {#snippet tools()}
    <HowToPlay {game} />
    <ProfileButton />
  {/snippet}
  <h1 class="visually-hidden">Start a game</h1>
  {#if tables.length}<OpenTables {tables} games={lobby.games} />{/if}
  {#if game.has_lessons && !profile.details?.has_played}
    <a class="newcomer" href="/learn/{game.rules}" onclick={follow}>
      <Icon name="open-book" />New here? <u>Learn {game.title} by playing</u>
    </a>
  {/if}
  <GamePicker games={lobby.games} bind:chosen={choices.rules} />
  {#if workshop}
    <CustomNotice {game} cardSet={workshop}>
      All of your workshop is in play{table.bot ? '.' : ', and your friend can read it first.'}
    </CustomNotice>
  {/if}
  <Setup
    game={{ ...game, cardSet: workshop ?? game.cardSet }}
    {saved}
    bind:deck={choices.decks[game.rules].own}
    action={choices.opponent === 'bot' ? 'Play' : 'Invite a friend'}
    rival={choices.opponent === 'bot'
      ? { name: 'The bot', deck: choices.decks[game.rules].bot }
      : null}
    {start}
  >
    <OpponentPicker {lobby} {game} saved={saved.of(game.rules)} bind:choices />
  </Setup>
  <HouseRules fields={game.house} bind:house={houses[game.rules]} />
</PageLayout>

<style>
  .newcomer {
    display: flex;
    gap: 0.4em;
    align-items: center;
    align-self: center;
    min-height: 1.75rem;
    margin: -0.4rem 0 -0.3rem;
    font-weight: 700;
    color: var(--ink);
    text-decoration: none;
  }
  u {
    color: var(--accent);
  }
</style>
