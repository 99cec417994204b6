<script lang="ts">
  import Cited from './Cited.svelte';
  import { anchorOf, type Chapter } from './rulebook';

  let { chapters }: { chapters: Chapter[] } = $props();
</script>

{#each chapters as { title, entries } (title)}
  <h3>{title}</h3>
  {#each entries as { labels, text } (text)}
    <div class="rule">
      <span class="numbers">
        {#each labels as label (label)}
          <a id={anchorOf(label)} href="#{anchorOf(label)}">{label}</a>
        {/each}
      </span>
      <p><Cited {text} /></p>
    </div>
  {/each}
{/each}

<style>
  h3 {
    margin: 1.5rem 0 0.4rem;
    color: var(--accent);
  }
  .rule {
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 46rem);
    padding: 0.45rem 0.3rem;
    border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }
  .rule:has(:global(.sought)) {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  .numbers {
    display: grid;
    align-content: start;
  }
  a {
    font-weight: 700;
    line-height: 1.55rem;
    color: var(--ink-dim);
    text-decoration: none;
    scroll-margin-top: 30vh;
  }
  p {
    margin: 0;
    font-size: 1.12rem;
  }
</style>
