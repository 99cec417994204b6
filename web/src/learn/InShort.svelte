<script lang="ts">
  import RulesText from '../cards/RulesText.svelte';
  import type { GameDescription } from '../protocol';
  import Icon from '../ui/Icon.svelte';
  import { basicsOf } from './basics';

  let { game }: { game: GameDescription } = $props();
</script>

<ol>
  {#each basicsOf(game) as { icon, title, text } (title)}
    <li>
      <Icon name={icon} />
      <h3>{title}</h3>
      <p><RulesText {text} /></p>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 1.2rem 2rem;
    padding: 0;
    margin: 0;
  }
  li {
    display: grid;
    grid-template: auto 1fr / auto 1fr;
    gap: 0.2rem 1rem;
  }
  li :global(.icon) {
    grid-row: span 2;
    font-size: 2.5rem;
    color: var(--accent);
  }
  h3,
  p {
    margin: 0;
  }
  p {
    font-size: 1.1rem;
  }
</style>
