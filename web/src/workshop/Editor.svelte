<!-- One card: its form, its picture as it is typed, and what can be done with it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Card from '../cards/Card.svelte';
  import type { Game } from '../lobby/games';
  import PageLayout from '../lobby/PageLayout.svelte';
  import { follow } from '../net/router.svelte';
  import { checkCard } from './calls';
  import { faceFrom, nameKey, listingPath } from './cells';
  import type { Draft } from './draft.svelte';
  import Fields from './Fields.svelte';
  import IconField from './IconField.svelte';
  import Keeping from './Keeping.svelte';
  import { Latest } from './latest.svelte';
  import type { Check } from '../protocol';
  import type { Cells } from './columns';
  import TextField from './TextField.svelte';
  import Trying from './Trying.svelte';

  let { game, draft, level }: { game: Game; draft: Draft; level: string } = $props();

  const { rules, form } = $derived(draft);
  let before = $state<string | null>(null);
  let keeping: Keeping;

  const checks = new Latest<{ id?: string; cells: Cells; before: string | null }, Check>((asked) =>
    checkCard(rules, asked),
  );
  const check = $derived(checks.last?.answer);
  const face = $derived({
    ...faceFrom(draft.cells, check?.icon ?? draft.saved?.icon ?? [], form),
    picture: check?.picture,
  });
  const isSound = $derived(!check?.problems.length && !check?.fault);
  // An import may have found a fault that the cells alone do not show.
  const problems = $derived(
    (isSound && !draft.isChanged ? draft.saved?.problems : check?.problems) ?? [],
  );
  const original = $derived(
    Object.keys(form.art).find((n) => nameKey(n) === nameKey(draft.typed.name)),
  );

  $effect(() => checks.ask({ id: draft.saved?.id, cells: draft.cells, before }));
  $effect(() => draft.keep());
  onDestroy(() => checks.stop());
</script>

<PageLayout title="Workshop" {game}>
  <header>
    <a class="button quiet" href={listingPath(rules)} onclick={follow}>
      <span aria-hidden="true">‹</span> Your cards
    </a>
    <h1>{draft.saved?.name || `A new ${game.title} card`}</h1>
  </header>
  <div class="workspace">
    <div class="picture"><Card {face} /></div>
    <section class="panel form" aria-label="The card">
      <Fields {form} bind:cells={draft.typed}>
        <TextField
          bind:text={draft.typed.text}
          bind:before
          checked={checks.last}
          limit={form.limits.cell}
        />
      </Fields>
      <IconField {rules} bind:art={draft.typed.art} limit={form.limits.cell} />
    </section>
    <section class="panel uses" aria-label="Save and try it">
      <div class="notes" role="status">
        {#if checks.error}<p class="error">The card cannot be checked now. {checks.error}</p>{/if}
        {#each problems as problem, index (index)}
          <p class={{ error: draft.isChanged || draft.saved }}>{problem}</p>
        {/each}
        {#if check?.breaks.length}
          <p class="error">As it is, this would turn into drafts: {check.breaks.join('; ')}.</p>
        {/if}
        {#if original}<p>In your games, this replaces the original {original}.</p>{/if}
      </div>
      <Keeping bind:this={keeping} {draft} {isSound} />
      <Trying {game} {draft} {level} {isSound} ready={() => keeping.ready()} />
    </section>
  </div>
</PageLayout>

<style>
  header {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  header a {
    flex: none;
  }
  h1 {
    margin: 0;
    font-size: clamp(1.1rem, 2.4vw, 1.5rem);
    overflow-wrap: anywhere;
  }
  .workspace,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-content: start;
    align-items: start;
  }
  section {
    padding: calc(var(--gap) * 1.25);
  }
  .picture {
    width: min(13rem, 100%);
    margin: 0 auto;
    filter: drop-shadow(0 0.8rem 1.4rem #000a);
  }
  .notes {
    display: contents;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  p:not(.error) {
    color: var(--ink-dim);
  }
  @media (width >= 44rem) {
    .workspace {
      grid-template-columns: clamp(13rem, 23vw, 19rem) minmax(0, 1fr);
    }
    .picture {
      position: sticky;
      top: 1rem;
      grid-row: span 2;
      width: 100%;
    }
  }
  @media (width >= 68rem) {
    .workspace {
      grid-template-columns: clamp(13rem, 23vw, 19rem) minmax(0, 1fr) 18rem;
    }
    .picture {
      grid-row: auto;
    }
  }
</style>
