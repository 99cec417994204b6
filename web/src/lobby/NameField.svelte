<script lang="ts">
  import { longestName } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import { Task } from '../net/task.svelte';

  const id = $props.id();
  const renaming = new Task();
  const longest = longestName();
  let saved = $state(false);
  let isFull = $state(false);

  function rename(name: string) {
    saved = false;
    return renaming.run(async () => {
      await profile.rename(name);
      saved = true;
    });
  }
</script>

<div>
  <label class="caption" for={id}>Your name</label>
  <span role="status" class={{ saved }}>
    {saved ? 'Saved.' : isFull ? `${longest} characters at most` : ''}
  </span>
  <input
    {id}
    class="field"
    autocomplete="nickname"
    maxlength={longest}
    placeholder="What the other player sees"
    value={profile.details?.name ?? ''}
    aria-invalid={renaming.error !== ''}
    oninput={({ currentTarget }) => {
      saved = false;
      isFull = currentTarget.value.length === longest;
    }}
    onchange={(event) => rename(event.currentTarget.value)}
  />
  {#if renaming.error}<p class="error" role="alert">{renaming.error}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.4rem;
  }
  span {
    font-size: 0.85rem;
    line-height: 1;
    color: var(--ink-dim);
  }
  .saved {
    color: var(--good);
  }
  input,
  p {
    grid-column: 1 / -1;
    margin: 0;
  }
</style>
