<!-- Every card of a table that is not as the server has it. `game` has the server's. -->
<script lang="ts">
  import type { CardSet } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { changesIn } from './changes';
  import type { Game } from './games';
  import ReadableCard from './ReadableCard.svelte';

  let { game, cardSet, onclose }: { game: Game; cardSet: CardSet; onclose: () => void } = $props();

  const changes = $derived(changesIn(cardSet, game.cardSet));
  const replaced = $derived(changes.filter(({ original }) => original));
  const added = $derived(changes.filter(({ original }) => !original));
</script>

<Dialog title="Custom cards" wide {onclose}>
  <p>
    {#if changes.length}
      These cards are in play at this table. A deck may hold any of them, or none.
    {:else}
      This table's cards read the same as the usual ones.
    {/if}
  </p>
  {#if replaced.length}
    <h3 class="caption">Replaced cards</h3>
    <ul>
      {#each replaced as { face, original } (face.name)}
        <li class="pair">
          <figure>
            <ReadableCard {face} />
            <figcaption><strong>At this table</strong></figcaption>
          </figure>
          <figure class="original">
            <ReadableCard face={original ?? face} />
            <figcaption>The original</figcaption>
          </figure>
        </li>
      {/each}
    </ul>
  {/if}
  {#if added.length}
    <h3 class="caption">New cards</h3>
    <ul>
      {#each added as { face } (face.name)}<li><ReadableCard {face} /></li>{/each}
    </ul>
  {/if}
</Dialog>

<style>
  p,
  figure {
    margin: 0;
  }
  h3 {
    margin: 1.25rem 0 0.6rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12rem, 45%), 1fr));
    gap: 0.8rem;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  .pair {
    display: grid;
    grid-template-columns: subgrid;
    grid-column: span 2;
    padding: 0.5rem;
    background: var(--ground);
    border-radius: var(--radius);
  }
  .original > :global(div) {
    filter: saturate(0.35);
  }
  figcaption {
    margin-top: 0.3rem;
    color: var(--ink-dim);
    text-align: center;
  }
  strong {
    color: var(--accent);
  }
</style>
