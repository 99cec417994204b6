<!-- The way in to a live table: a game's description, its cards and a connection. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { CardSet, GameDescription, ServerMessage } from '../protocol';
  import LiveTable from './LiveTable.svelte';
  import { hasStarted, Match, type TableConnection } from './match.svelte';

  interface Props {
    connection: TableConnection;
    game: GameDescription;
    cardSet: CardSet;
    /** It makes the game a lesson, which has no result and cannot be conceded. */
    coach?: Snippet<[Match]>;
    /** It goes beside the tools. */
    aside?: Snippet<[Match]>;
  }

  let { connection, game, cardSet, coach, aside }: Props = $props();

  let match = $state.raw<Match>();

  function receive(message: ServerMessage) {
    if (match) match.receive(message);
    else if (hasStarted(message)) match = new Match(connection, game, cardSet, message);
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
  {#if match}<LiveTable {match} {coach} {aside} />{/if}
{/key}
