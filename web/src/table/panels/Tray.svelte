<!-- A question that needs room. It is not modal, and folds away to show the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
  const id = $props.id();

  let isFolded = $state(false);
</script>

<section class={['panel', { folded: isFolded }]} aria-labelledby={id} data-tray>
  <header>
    <h2 {id}>{title}</h2>
    <button class="button quiet" aria-expanded={!isFolded} onclick={() => (isFolded = !isFolded)}>
      {isFolded ? 'Show' : 'Hide'}
    </button>
  </header>
  <div class="body" hidden={isFolded}>{@render children()}</div>
</section>

<style>
  section {
    position: absolute;
    top: var(--tray-top, 0);
    left: 50%;
    display: flex;
    flex-direction: column;
    width: max-content;
    max-width: 100%;
    max-height: var(--tray-height, 100%);
    pointer-events: auto;
    border-color: var(--accent);
    box-shadow: 0 0.3em 1.5em #000a;
    translate: -50% 0;
    animation: appear 0.25s;
  }
  .folded {
    top: 0;
  }
  header {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: space-between;
    padding: 0.2em 0.2em 0 1.2em;
  }
  header .button {
    min-height: 2.3em;
  }
  h2 {
    margin: 0;
    font-size: 1.25em;
  }
  .body {
    padding: 0.5em var(--tray-padding, 1.2em) 0.9em;
    overflow: auto;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
