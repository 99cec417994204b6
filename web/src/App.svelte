<script lang="ts">
  import Inspector from './cards/Inspector.svelte';
  import DecksPage from './decks/DecksPage.svelte';
  import HistoryPage from './history/HistoryPage.svelte';
  import LearnPage from './learn/LearnPage.svelte';
  import RulesPage from './learn/RulesPage.svelte';
  import { gameOf, loadCatalogue } from './lobby/games';
  import JoinPage from './lobby/JoinPage.svelte';
  import Load from './lobby/Load.svelte';
  import LobbyPage from './lobby/LobbyPage.svelte';
  import Notice from './lobby/Notice.svelte';
  import Notices from './lobby/Notices.svelte';
  import ProfilePage from './lobby/ProfilePage.svelte';
  import TablePage from './lobby/TablePage.svelte';
  import { profile } from './net/profile.svelte';
  import { routeOf, router } from './net/router.svelte';
  import PrintPage from './print/PrintPage.svelte';
  import ReplayPage from './replay/ReplayPage.svelte';
  import WorkshopPage from './workshop/WorkshopPage.svelte';

  const route = $derived(routeOf(router.path));

  async function load() {
    const [lobby] = await Promise.all([loadCatalogue(), profile.refresh()]);
    return lobby;
  }
</script>

<Notices />
{#key router.path}
  {#if route.page === 'missing'}
    <Notice icon="treasure-map" title="There is no such page">
      Part of the link may be missing.
    </Notice>
  {:else if route.page === 'profile'}
    <ProfilePage />
  {:else}
    <Load {load}>
      {#snippet children(lobby)}
        {#if route.page === 'table' && profile.token}
          <TablePage
            {lobby}
            hello={{ type: 'sit', table: route.id, token: profile.token, looking: false }}
          />
        {:else if route.page === 'table'}
          <Notice icon="wooden-chair" title="You have no seat here">
            To join or watch this game, ask a player for the link. If the seat is yours on another
            device, bring your profile over from the lobby there.
          </Notice>
        {:else if route.page === 'history'}
          <HistoryPage {lobby} />
        {:else if route.page === 'replay'}
          <ReplayPage {lobby} id={route.id} />
        {:else if route.page === 'watch'}
          <TablePage {lobby} hello={{ type: 'watch', code: route.id }} />
        {:else if route.page === 'decks'}
          <DecksPage {lobby} id={route.id} />
        {:else if route.page === 'learn'}
          <LearnPage games={lobby.games} rules={route.id} />
        {:else if route.page === 'rules'}
          <RulesPage games={lobby.games} game={gameOf(lobby.games, route.id)} />
        {:else if route.page === 'print'}
          <PrintPage games={lobby.games} id={route.id} />
        {:else if route.page === 'workshop'}
          <WorkshopPage {lobby} id={route.id} />
        {:else if route.page === 'join'}
          <JoinPage {lobby} code={route.id} />
        {:else}
          <LobbyPage {lobby} />
        {/if}
      {/snippet}
    </Load>
  {/if}
{/key}
<Inspector />
