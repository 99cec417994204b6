<script lang="ts">
  import type { Offerings } from '../lobby/games';
  import Load from '../lobby/Load.svelte';
  import { request } from '../net/api';
  import { readBookmark } from './address';
  import type { Screening, View } from './protocol';
  import Theatre from './Theatre.svelte';

  let { lobby, id }: { lobby: Offerings; id: string } = $props();

  const bookmark = readBookmark(location.search);
  const loaded: Partial<Record<View, Screening>> = {};

  async function load(view: View): Promise<Screening> {
    return (loaded[view] ??= await request<Screening>(`/api/replays/${id}?view=${view}`));
  }
</script>

<Load load={() => load(bookmark.view)} refused="No replay here">
  {#snippet children(first)}<Theatre {lobby} {id} {bookmark} {first} {load} />{/snippet}
</Load>
