<!-- What is wrong with a deck or a list, or else `fine`. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  let { problems, fine }: { problems: string[]; fine: string } = $props();
</script>

{#if problems.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <ul aria-label="Problems" tabindex="0">
    {#each problems as problem, index (index)}<li>{problem}</li>{/each}
  </ul>
{:else}
  <p><Icon name="check-mark" />{fine}</p>
{/if}

<style>
  ul {
    flex: none;
    max-height: var(--problems-height, 5.6rem);
    padding: 0.35rem 0.6rem;
    margin: 0;
    overflow-y: auto;
    font-size: 0.95rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
    list-style: none;
    background: color-mix(in srgb, var(--bad) 12%, var(--ground));
    border-left: 3px solid var(--bad);
  }
  li + li {
    margin-top: 0.25rem;
  }
  p {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 0.35rem 0.6rem;
    margin: 0;
    font-size: 0.95rem;
    line-height: 1.2;
    color: var(--good);
    background: color-mix(in srgb, var(--good) 10%, var(--ground));
    border-left: 3px solid;
  }
</style>
