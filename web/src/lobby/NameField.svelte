<script lang="ts">
  import { profile } from '../net/profile.svelte';
  import { Task } from '../net/task.svelte';

  const id = $props.id();
  const renaming = new Task();
  let saved = $state(false);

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
  <span role="status">{saved ? 'Saved.' : ''}</span>
  <input
    {id}
    class="field"
    autocomplete="nickname"
    placeholder="What the other player sees"
    value={profile.details?.name ?? ''}
    aria-invalid={renaming.error !== ''}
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
    color: var(--good);
  }
  input,
  p {
    grid-column: 1 / -1;
    margin: 0;
  }
</style>
