<script lang="ts">
  import type { Offerings } from '../lobby/games';
  import Load from '../lobby/Load.svelte';
  import { request } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import Chronicle from './Chronicle.svelte';
  import type { History } from './protocol';

  let { lobby }: { lobby: Offerings } = $props();

  const asked = new URLSearchParams(location.search).get('page') ?? '';
  const firstPage = /^[1-9]\d{0,4}$/.test(asked) ? Number(asked) : 1;

  const load = (page: number) =>
    request<History>(`/api/history?page=${page}`, { token: profile.token ?? undefined });
</script>

<Load load={() => load(firstPage)}>
  {#snippet children(first)}<Chronicle games={lobby.games} {first} {firstPage} {load} />{/snippet}
</Load>
