<script lang="ts">
  import type { Catalogue } from '../lobby/games';
  import Load from '../lobby/Load.svelte';
  import { request } from '../net/api';
  import { readBookmark } from './address';
  import type { ReplayResponse, View } from '../protocol';
  import ReplayViewer from './ReplayViewer.svelte';

  let { lobby, id }: { lobby: Catalogue; id: string } = $props();

  const bookmark = readBookmark(location.search);
  const loaded: Partial<Record<View, ReplayResponse>> = {};

  async function load(view: View): Promise<ReplayResponse> {
    return (loaded[view] ??= await request<ReplayResponse>(`/api/replays/${id}?view=${view}`));
  }
</script>

<Load load={() => load(bookmark.view)} refused="No replay here">
  {#snippet children(first)}<ReplayViewer {lobby} {id} {bookmark} {first} {load} />{/snippet}
</Load>
