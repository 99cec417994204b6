<!-- What the bots found about a card: the verdict, the figures, and how they were got. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    verdict: string;
    method: string;
    /** The card has been changed since. */
    isStale: boolean;
    children: Snippet;
  }

  let { verdict, method, isStale, children }: Props = $props();
</script>

<div class="finding">
  {#if isStale}<p class="error">This is of the card before your latest changes.</p>{/if}
  <p class="verdict">{verdict}</p>
  {@render children()}
  <p class="method">{method}</p>
</div>

<style>
  .finding {
    display: grid;
    gap: 0.5rem;
    font-variant-numeric: tabular-nums;
  }
  .finding :global(p) {
    margin: 0;
  }
  .verdict {
    font-size: 1.1rem;
    font-weight: 700;
  }
  .method {
    font-size: 0.9rem;
    color: var(--ink-dim);
  }
</style>
