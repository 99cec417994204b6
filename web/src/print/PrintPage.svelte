<script lang="ts">
  import type { Game } from '../lobby/games';
  import Load from '../lobby/Load.svelte';
  import Notice from '../lobby/Notice.svelte';
  import { follow } from '../net/router.svelte';
  import { loadJob } from './job';
  import Printout from './Printout.svelte';

  let { id, games }: { id: string; games: Game[] } = $props();

  const load = () => loadJob(id, new URLSearchParams(location.search), games);
</script>

<Load {load} refused="That cannot be printed">
  {#snippet children(job)}
    {#if job.cards.length || job.tokens.length}
      <Printout {job} />
    {:else}
      <Notice icon="card-random" title="Nothing to print yet">
        {job.isDeck ? 'This deck has no cards.' : 'Cards that you make in the workshop go here.'}
        {#snippet actions()}
          {const path = $derived(job.isDeck ? `/decks/${id}` : `/workshop?rules=${job.game.rules}`)}
          <a class="button primary" href={path} onclick={follow}>Add some cards</a>
        {/snippet}
      </Notice>
    {/if}
  {/snippet}
</Load>
