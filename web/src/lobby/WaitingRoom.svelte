<script lang="ts">
  import { shareable } from '../net/api';
  import type { Task } from '../net/task.svelte';
  import type { CardSet, TableInfo } from '../protocol';
  import CopyLink from '../ui/CopyLink.svelte';
  import CustomNotice from './CustomNotice.svelte';
  import type { Game } from './games';
  import HowToPlay from './HowToPlay.svelte';
  import Pulse from './Pulse.svelte';
  import QrCode from './QrCode.svelte';
  import Seats from './Seats.svelte';
  import PageLayout from './PageLayout.svelte';

  interface Props {
    /** A spectator does not know it. */
    id: string | null;
    table: TableInfo;
    game: Game;
    /** The table's. */
    cardSet: CardSet;
    lost: boolean;
    cancelling: Task;
    cancel: () => Promise<void>;
  }

  const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

  let { id, table, game, cardSet, lost, cancelling, cancel }: Props = $props();
  const local = LOOPBACK.test(new URL(shareable('/')).hostname);
</script>

<PageLayout title="Waiting room" {game}>
  {#snippet tools()}<HowToPlay {game} />{/snippet}
  <section class="panel">
    <Seats {game} sitters={[table.players[0], null]} />
    <h1>{id ? `Invite a friend to ${game.title}` : `${game.title} is about to begin`}</h1>
    <Pulse>
      {lost ? 'The connection is lost. Trying again' : 'The game starts when the seat is taken'}
    </Pulse>
    {#if table.custom}
      <CustomNotice {game} {cardSet}>{id ? 'Your friend can read them first.' : ''}</CustomNotice>
    {/if}
    {#if id && table.invitation}
      <div class="invitation">
        <div class="links">
          <CopyLink path="/join/{table.invitation}" label="Invitation link" />
          <CopyLink path="/watch/{table.watch}" label="Link to watch" />
        </div>
        {#if !local}<QrCode table={id} />{/if}
      </div>
      {#if local}
        <p>
          These links work only on this computer. For a friend on your network, start the game with
          <code>duellum play --share</code>.
        </p>
      {/if}
      <button class="button" onclick={() => cancelling.run(cancel)}>Cancel the table</button>
      {#if cancelling.error}<p class="error" role="alert">{cancelling.error}</p>{/if}
    {/if}
  </section>
</PageLayout>

<style>
  section {
    display: grid;
    gap: 1rem;
    justify-items: center;
    width: min(100%, 42rem);
    padding: calc(var(--gap) * 1.75);
    margin: auto;
    text-align: center;
  }
  h1 {
    margin: 0.25rem 0 -0.5rem;
    font-size: clamp(1.35rem, 4vw, 1.9rem);
  }
  .invitation {
    display: flex;
    flex-wrap: wrap;
    gap: 1.25rem;
    align-items: center;
    justify-content: center;
    width: 100%;
  }
  .links {
    display: grid;
    flex: 1 1 16rem;
    gap: 1rem;
  }
  p {
    margin: 0;
  }
</style>
