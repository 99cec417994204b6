<!-- The way out of a game to which the opponent has not come. -->
<script lang="ts">
  import type { Match } from '../match.svelte';

  let { match }: { match: Match } = $props();
</script>

<button class="button" disabled={!match.isConnected} onclick={() => match.cancel()}>
  Call off, with no result
</button>
