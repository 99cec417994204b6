<script lang="ts">
  import type { Catalogue } from '../lobby/games';
  import Load from '../lobby/Load.svelte';
  import { request } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import GameHistory from './GameHistory.svelte';
  import type { History } from '../protocol';

  let { lobby }: { lobby: Catalogue } = $props();

  const asked = new URLSearchParams(location.search).get('page') ?? '';
  const firstPage = /^[1-9]\d{0,4}$/.test(asked) ? Number(asked) : 1;

  const load = (page: number) =>
    request<History>(`/api/history?page=${page}`, { token: profile.token ?? undefined });
</script>

<Load load={() => load(firstPage)}>
  {#snippet children(first)}<GameHistory games={lobby.games} {first} {firstPage} {load} />{/snippet}
</Load>
