<script lang="ts">
  import { untrack } from 'svelte';
  import { opponents } from '../lobby/choices';
  import { profile } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import type { Frame, Lobby, Seat } from '../protocol';

  interface Props {
    lobby: Lobby;
    id: string;
    names: [string, string];
    viewer: Seat | null;
    at: number;
    frame: Frame;
  }

  let { lobby, id, names, viewer, at, frame }: Props = $props();
  const group = $props.id();

  let seat = $state(untrack(() => viewer ?? frame.position.to_move));
  let level = $state(untrack(() => lobby.default_bot));
  const starting = new Task();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void starting.run(async () => {
      const call = { method: 'POST', body: { moves: at, seat, level } } as const;
      const table = await profile.request<{ id: string }>(`/api/replays/${id}/tables`, call);
      navigate(`/table/${table.id}`);
    });
  }
</script>

{#if frame.position.outcome}
  <p>The game is over here. Go back to an earlier move, and try it another way.</p>
{:else if !frame.replays}
  <p>Today’s rules do not reach this position, so it cannot be played on.</p>
{:else}
  <form {onsubmit}>
    <p>A new game starts after move {at}, and a bot takes the other seat. The replay is kept.</p>
    <span class="caption" id="{group}-seat">Your seat</span>
    <div class="options" role="radiogroup" aria-labelledby="{group}-seat">
      {#each names as name, value (value)}
        <label class="choice">
          <input type="radio" name="{group}-seat" {value} bind:group={seat} />
          <bdi>{name}</bdi>
          <small>Player {value + 1}{value === frame.position.to_move ? ', to move' : ''}</small>
        </label>
      {/each}
    </div>
    <span class="caption" id="{group}-level">The bot’s level</span>
    <div class="options" role="radiogroup" aria-labelledby="{group}-level">
      {#each opponents(lobby) as { name, title } (name)}
        <label class="choice level">
          <input type="radio" name="{group}-level" value={name} bind:group={level} />{title}
        </label>
      {/each}
    </div>
    {#if starting.error}<div class="error" role="alert">{starting.error}</div>{/if}
    <button class="button primary" disabled={starting.busy}>Take the seat</button>
  </form>
{/if}

<style>
  form {
    display: grid;
    gap: 0.45rem;
  }
  p {
    margin: 0 0 0.6rem;
    color: var(--ink-dim);
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
    margin-bottom: 0.7rem;
  }
  .choice {
    display: grid;
    flex: 1 1 28%;
    place-items: center;
    min-height: 2.75rem;
    padding: 0.4rem;
    font-weight: 700;
    overflow-wrap: anywhere;
    background: var(--ground);
  }
  .choice:has(:checked) {
    background: color-mix(in srgb, var(--accent) 20%, var(--ground));
  }
  small {
    font-weight: 500;
  }
  .level {
    text-transform: capitalize;
  }
</style>
