<!-- The art column: the name of an icon, which is found by searching. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Rules } from '../protocol';
  import { Task } from '../net/task.svelte';
  import { findIcons, uploadPicture } from './calls';
  import { Latest } from './latest.svelte';

  let { rules, art = $bindable(), limit }: { rules: Rules; art: string; limit: number } = $props();

  const uploading = new Task();

  async function upload(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) await uploading.run(async () => void ({ art } = await uploadPicture(rules, file)));
    input.value = '';
  }
  const id = $props.id();

  let query = $state('');
  const searches = new Latest(findIcons);
  const icons = $derived(query.trim() ? searches.last?.answer.icons : undefined);

  $effect(() => {
    if (query.trim()) searches.ask(query);
  });
  onDestroy(() => searches.stop());
</script>

<div class="fields">
  <label>
    <span class="caption">Find an icon</span>
    <input class="field" type="search" placeholder="wolf, sword, fire…" bind:value={query} />
  </label>
  <label>
    <span class="caption">Art</span>
    <input
      class="field"
      autocomplete="off"
      autocapitalize="none"
      maxlength={limit}
      bind:value={art}
    />
  </label>
</div>
<label>
  <span class="caption">Or your own picture: PNG, JPEG or WebP, up to 2 MB</span>
  <input
    class="field"
    type="file"
    accept="image/png,image/jpeg,image/webp"
    onchange={(event) => upload(event.currentTarget)}
  />
</label>
{#if uploading.error}<p class="error" role="alert">{uploading.error}</p>{/if}
{#if searches.error}
  <p class="error" role="alert">{searches.error}</p>
{:else if icons?.length}
  <div class="icons" role="radiogroup" aria-label="Icons">
    {#each icons as { name, paths } (name)}
      <label class="choice" title={name}>
        <input type="radio" name={id} value={name} aria-label={name} bind:group={art} />
        <svg viewBox="0 0 512 512" aria-hidden="true">
          {#each paths as d, index (index)}<path {d} />{/each}
        </svg>
      </label>
    {/each}
  </div>
{:else if icons}
  <p role="status">No icon has that in its name. Try a simpler word.</p>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  label {
    display: grid;
    gap: 0.3rem;
  }
  .icons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.1rem, 1fr));
    gap: 0.35rem;
  }
  svg {
    padding: 0.3rem;
    fill: currentColor;
  }
  p {
    margin: 0;
  }
</style>
