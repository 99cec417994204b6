<!-- The pages as they will print, under the choices, which do not. -->
<script lang="ts">
  import PageLayout from '../lobby/PageLayout.svelte';
  import { recall, remember } from '../net/storage';
  import type { CardFace } from '../protocol';
  import type { Job } from './job';
  import Sheet from './Sheet.svelte';
  import { shrinkToFit } from './shrink';

  const PER_PAGE = 9;

  let { job }: { job: Job } = $props();

  let savesInk = $state(recall('print.ink') === 'save');
  let copies = $state(1);
  let tokenCopies = $state(3);
  let isReady = $state(false);

  const repeated = (faces: CardFace[], times: number) =>
    faces.flatMap((face) => Array<CardFace>(times).fill(face));
  const faces = $derived([
    ...repeated(job.cards, copies),
    ...repeated(job.tokens, tokenCopies),
    ...job.extras,
  ]);
  const pages = $derived(
    Array.from({ length: Math.ceil(faces.length / PER_PAGE) }, (_, page) =>
      faces.slice(page * PER_PAGE, (page + 1) * PER_PAGE),
    ),
  );
  const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

  $effect(() => remember('print.ink', savesInk ? 'save' : 'colour'));

  function fit(sheets: HTMLElement) {
    isReady = false;
    // Fonts are fetched only once a layout needs them.
    sheets.getBoundingClientRect();
    void document.fonts.ready.then(() => {
      shrinkToFit(sheets);
      isReady = true;
    });
  }
</script>

{#snippet upTo(least: number, most: number)}
  {#each { length: most - least + 1 }, step}<option value={least + step}>
      {least + step}
    </option>{/each}
{/snippet}

<PageLayout title="Print {job.title}" game={job.game}>
  <section class="panel">
    <div>
      <h1>{job.title}</h1>
      <p role="status">{counted(faces.length, 'card')} on {counted(pages.length, 'page')}</p>
    </div>
    <label><input type="checkbox" bind:checked={savesInk} /> Save ink</label>
    {#if !job.isDeck}
      <label>
        Copies of each card <select class="field" bind:value={copies}>{@render upTo(1, 3)}</select>
      </label>
    {/if}
    {#if job.tokens.length}
      <label>
        Copies of each token
        <select class="field" bind:value={tokenCopies}>{@render upTo(0, 9)}</select>
      </label>
    {/if}
    <button class="button primary" disabled={!isReady} onclick={() => print()}>Print</button>
    <p class="note">
      Use A4 or US Letter at 100%, not “fit to page”. Cut along the marks, and each card is 63 by 88
      mm: the size of a standard sleeve.
    </p>
    {#if job.missing.length}
      <p class="note error">Left out, as there is no such card now: {job.missing.join(', ')}.</p>
    {/if}
  </section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="preview" role="group" aria-label="Pages" tabindex="0" data-printout>
    {#key [pages, savesInk]}
      <div class="sheets" {@attach fit}>
        {#each pages as faces, index (index)}<Sheet {faces} {savesInk} />{/each}
      </div>
    {/key}
  </div>
</PageLayout>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.5rem;
    align-items: center;
    padding: 1rem 1.25rem;
  }
  section div {
    margin-right: auto;
    overflow-wrap: anywhere;
  }
  h1,
  p {
    margin: 0;
  }
  p {
    color: var(--ink-dim);
  }
  .note {
    width: 100%;
  }
  .error {
    color: var(--bad);
  }
  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 2.75rem;
  }
  input {
    width: 1.4rem;
    height: 1.4rem;
    accent-color: var(--accent);
  }
  select {
    width: auto;
  }
  .primary {
    min-width: 8rem;
  }
  @media screen {
    .preview {
      overflow-x: auto;
    }
    .sheets {
      display: grid;
      gap: 1.5rem;
    }
  }
  @page cards {
    size: portrait;
    margin: 0;
  }
  @media print {
    :global(:root:has([data-printout])) {
      color-scheme: light;
      background: white;
    }
    :global(body:has([data-printout])) {
      page: cards;
    }
    :global(body :has([data-printout])) {
      display: contents !important;
    }
    :global(body :has([data-printout]) > :not([data-printout], :has([data-printout]))) {
      display: none !important;
    }
  }
</style>
