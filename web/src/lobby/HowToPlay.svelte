<!-- A button, and the short rules that it opens. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { fights } from '../cards/faces';
  import RulesText from '../cards/RulesText.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { entriesOf } from './decks';
  import type { Game } from './games';
  import { LESSONS } from './lessons';

  let { game }: { game: Game } = $props();
  let open = $state(false);

  const example = $derived(
    entriesOf(game.decks[0], game.cardSet).findLast(({ face }) => fights(face)),
  );
</script>

<button class="button" onclick={() => (open = true)}><Icon name="open-book" />How to play</button>

{#if open}
  <Dialog title="How to play {game.title}" wide onclose={() => (open = false)}>
    <div class="guide">
      <ol>
        {#each LESSONS[game.rules] as { icon, title, text } (title)}
          <li>
            <Icon name={icon} />
            <h3>{title}</h3>
            <p><RulesText {text} /></p>
          </li>
        {/each}
      </ol>
      <figure>
        {#if example}<Card face={example.face} rules={game.rules} />{/if}
        <figcaption>
          The circle is the cost, the diamond is Attack and the heart is Health. Hover over any
          card, or hold a finger on it, to have it explained.
        </figcaption>
      </figure>
    </div>
    <h3 class="caption">Keywords</h3>
    <dl>
      {#each Object.entries(game.cardSet.keywords) as [keyword, meaning] (keyword)}
        <div>
          <dt>{keyword}</dt>
          <dd>{meaning}</dd>
        </div>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  .button {
    flex: none;
  }
  .guide {
    display: flex;
    flex-wrap: wrap;
    gap: 1.5rem 3rem;
    justify-content: center;
    margin-bottom: 1.5rem;
  }
  ol {
    display: grid;
    flex: 1 1 22rem;
    gap: 1rem;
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
  li h3,
  p,
  figure,
  dd {
    margin: 0;
  }
  p {
    font-size: 1.1rem;
  }
  figure {
    width: 14rem;
  }
  figcaption {
    margin-top: 0.6rem;
    line-height: 1.2;
    color: var(--ink-dim);
    text-align: center;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: 0.7rem 1.5rem;
  }
  dt {
    font-weight: 700;
    color: var(--accent);
  }
</style>
