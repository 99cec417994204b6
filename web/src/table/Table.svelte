<script lang="ts">
  import { untrack } from 'svelte';
  import type { Connection } from '../net/connection.svelte';
  import type { CardSet, ServerMessage } from '../protocol';
  import LiveTable from './LiveTable.svelte';
  import { hasStarted, Match } from './match.svelte';

  let { connection, cardSet }: { connection: Connection; cardSet: CardSet } = $props();

  let match = $state.raw<Match>();

  function receive(message: ServerMessage) {
    if (match) match.receive(message);
    else if (hasStarted(message)) match = new Match(connection, cardSet, message);
  }

  $effect(() => {
    const unsubscribe = connection.subscribe((message) => untrack(() => receive(message)));
    return () => {
      unsubscribe();
      match?.playback.stop();
      match = undefined;
    };
  });
</script>

{#key match}
  {#if match}<LiveTable {match} />{/if}
{/key}
