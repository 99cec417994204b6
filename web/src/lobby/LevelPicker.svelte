<!-- The bots' levels, each with the player's record against it in this game. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { request } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import type { Lobby, Rules, Tally } from '../protocol';
  import { opponents } from './choices';

  let {
    lobby,
    rules,
    chosen = $bindable(),
  }: { lobby: Lobby; rules: Rules; chosen: string } = $props();
  const id = $props.id();

  const levels = untrack(() => opponents(lobby, chosen));
  let tallies = $state.raw<Tally[]>([]);

  const tallyOf = (bot: string) => tallies.find((each) => each.bot === bot && each.rules === rules);
  const inWords = ({ wins, losses, draws }: Tally) =>
    `${wins} won, ${losses} lost${draws ? `, ${draws} drawn` : ''}`;

  onMount(async () => {
    if (!profile.token || !profile.details?.has_played) return;
    const asking = request<Tally[]>('/api/profile/tallies', { token: profile.token });
    tallies = await asking.catch(() => []);
  });
</script>

<div class="group">
  <span class="caption" id="{id}-level">Level</span>
  <div class="options" role="radiogroup" aria-labelledby="{id}-level" aria-describedby="{id}-about">
    {#each levels as { name, title } (name)}
      {const tally = $derived(tallyOf(name))}
      <label class="choice">
        <input type="radio" name={id} value={name} bind:group={chosen} />
        <b>{title}</b>
        {#if tally}<small class={{ beaten: tally.wins }}>{inWords(tally)}</small>{/if}
      </label>
    {/each}
  </div>
  <p id="{id}-about">{levels.find(({ name }) => name === chosen)?.description}</p>
</div>

<style>
  .group {
    display: grid;
    gap: 0.4rem;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
  }
  .choice {
    display: grid;
    flex: 1 1 28%;
    place-content: center;
    min-height: 2.75rem;
    padding: 0.15rem 0.3rem;
    line-height: 1.1;
    text-align: center;
    background: var(--ground);
  }
  .choice:has(:checked) {
    background: color-mix(in srgb, var(--accent) 20%, var(--ground));
  }
  b {
    text-transform: capitalize;
  }
  small,
  p {
    color: var(--ink-dim);
  }
  .beaten {
    color: var(--good);
  }
  p {
    margin: 0;
    line-height: 1.2;
  }
</style>
