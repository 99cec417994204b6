<!-- The tab's title. A game that waits for the player comes before the page's own name. -->
<script lang="ts">
  import { headline, notices } from '../net/notices.svelte';

  let { text }: { text: string } = $props();

  const call = $derived(notices.shown.findLast(({ kind }) => kind !== 'asked'));
</script>

<svelte:head><title>{call ? `● ${headline(call)}` : text} · Duellum</title></svelte:head>
