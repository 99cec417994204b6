<script lang="ts">
  import { untrack } from 'svelte';
  import { profile } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import { recallChoices, rememberChoices, tableFor } from './choices';
  import GamePicker from './GamePicker.svelte';
  import { gameOf, type Offerings } from './games';
  import HowToPlay from './HowToPlay.svelte';
  import OpenTables from './OpenTables.svelte';
  import OpponentPicker from './OpponentPicker.svelte';
  import ProfileButton from './ProfileButton.svelte';
  import Setup from './Setup.svelte';
  import Stage from './Stage.svelte';

  let { lobby }: { lobby: Offerings } = $props();

  let choices = $state(untrack(() => recallChoices(lobby)));
  const game = $derived(gameOf(lobby.games, choices.rules));
  const tables = $derived(profile.details?.tables ?? []);

  $effect(() => rememberChoices(choices));

  async function start() {
    const call = { method: 'POST', body: tableFor(choices) } as const;
    const { id } = await profile.request<{ id: string }>('/api/tables', call);
    navigate(`/table/${id}`);
  }
</script>

<Stage title="Lobby" rules={game.rules}>
  {#snippet tools()}
    <HowToPlay {game} />
    <ProfileButton />
  {/snippet}
  <h1 class="visually-hidden">Start a game</h1>
  {#if tables.length}<OpenTables {tables} games={lobby.games} />{/if}
  <GamePicker games={lobby.games} bind:chosen={choices.rules} />
  <Setup
    {game}
    bind:deck={choices.decks[game.rules].own}
    action={choices.opponent === 'bot' ? 'Play' : 'Invite a friend'}
    rival={choices.opponent === 'bot'
      ? { name: 'The bot', deck: choices.decks[game.rules].bot }
      : null}
    {start}
  >
    <OpponentPicker {lobby} {game} bind:choices />
  </Setup>
</Stage>
