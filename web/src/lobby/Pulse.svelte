<!-- A line that says what is being waited for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<p role="status">{@render children()}</p>

<style>
  p {
    margin: 0;
    color: var(--accent);
  }
  p::before {
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.6em;
    content: '';
    background: currentColor;
    border-radius: 50%;
    box-shadow: 0 0 0.7em;
    animation: pulse 0.9s infinite alternate;
  }
  @keyframes pulse {
    to {
      opacity: 0.2;
    }
  }
</style>
