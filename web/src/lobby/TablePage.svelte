<!-- A table, for a player or a spectator: the waiting room, and then the game. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { ClientMessage, GameDescription, TableInfo } from '../protocol';
  import { loadCardSet, respond } from '../net/api';
  import { Connection } from '../net/connection.svelte';
  import { profile } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import Table from '../table/Table.svelte';
  import Blank from './Blank.svelte';
  import { gameOf, type Catalogue } from './games';
  import Load from './Load.svelte';
  import Notice from './Notice.svelte';
  import ServerDown from './ServerDown.svelte';
  import TableNotes from './TableNotes.svelte';
  import Title from './Title.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  let { lobby, hello }: { lobby: Catalogue; hello: ClientMessage } = $props();

  const connection = untrack(() => new Connection(hello));
  const cancelling = new Task();
  const id = $derived(hello.type === 'sit' ? hello.table : null);
  let table = $state.raw<TableInfo | null>(null);
  let description = $state.raw<GameDescription>();

  let visibilityState = $state(document.visibilityState);

  // A tab in the background, or a phone in a pocket, has not come to the table.
  $effect(() => {
    const isExpected = table && table.seat !== null && table.players[table.seat]?.expected;
    if (isExpected && visibilityState === 'visible') connection.send({ type: 'arrive' });
  });

  onMount(() => {
    connection.subscribe((message) => {
      if (message.type !== 'state') return;
      table = message.table;
      description = message.description ?? description;
      if (table.rematch.next) navigate(table.rematch.next, { replace: true });
    });
    return () => connection.close();
  });

  async function cancel() {
    await profile.signed((token) => respond(`/api/tables/${id}`, { method: 'DELETE', token }));
    navigate('/', { replace: true });
  }
</script>

<svelte:document bind:visibilityState />

{#if connection.status === 'closed' && !cancelling.busy}
  <Notice icon="wooden-chair" title="No table for you here">
    {connection.closedReason}
  </Notice>
{:else if table}
  {const shown = $derived(table)}
  {const game = $derived({ ...gameOf(lobby.games, table.rules), ...description })}
  {const address = $derived(table.card_set)}
  {#key address}
    <Load load={() => loadCardSet(address)}>
      {#snippet children(cardSet)}
        {#if shown.players[1]}
          <Title text="{shown.players[0].name} against {shown.players[1].name}" />
          <Table {connection} {game} {cardSet}>
            {#snippet aside(match)}<TableNotes {match} {game} {cardSet} />{/snippet}
          </Table>
        {:else}
          {const lost = $derived(connection.status === 'lost')}
          <WaitingRoom {id} table={shown} {game} {cardSet} {lost} {cancelling} {cancel} />
        {/if}
      {/snippet}
    </Load>
  {/key}
{:else if connection.closedReason}
  <Notice icon="hourglass" title="Waiting for the server">{connection.closedReason}</Notice>
{:else if connection.status === 'lost'}
  <ServerDown />
{:else}
  <Blank />
{/if}
