<!-- Says that a table uses custom cards, and shows them. `game` has the server's cards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CardSet } from '../protocol';
  import Icon from '../ui/Icon.svelte';
  import CustomCards from './CustomCards.svelte';
  import type { Game } from './games';

  let { game, cardSet, children }: { game: Game; cardSet: CardSet; children?: Snippet } = $props();
  let reading = $state(false);
</script>

<div class="notice">
  <Icon name="sparkles" />
  <p><strong>This table uses custom cards.</strong> {@render children?.()}</p>
  <button class="button" onclick={() => (reading = true)}>Read the cards</button>
</div>

{#if reading}<CustomCards {game} {cardSet} onclose={() => (reading = false)} />{/if}

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.75rem;
    align-items: center;
    width: 100%;
    padding: 0.5rem 0.5rem 0.5rem 0.9rem;
    text-align: left;
    background: color-mix(in srgb, var(--accent) 14%, var(--ground));
    border: 1px solid var(--accent);
    border-radius: var(--radius);
  }
  .notice > :global(.icon) {
    font-size: 1.6rem;
    color: var(--accent);
  }
  p {
    flex: 100 1 14rem;
    margin: 0;
    line-height: 1.2;
  }
  button {
    flex: 1 1 auto;
  }
</style>
