<!-- A deck on the list. With `href`, all of it but the actions is a link. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Art from '../cards/Art.svelte';
  import { faceOf } from '../cards/faces';
  import { palette } from '../cards/factions';
  import { useGame } from '../game/context';
  import { follow } from '../net/router.svelte';
  import type { CardSet, DeckInfo } from '../protocol';

  interface Props {
    deck: DeckInfo;
    cardSet: CardSet;
    href?: string;
    children: Snippet;
    actions: Snippet;
  }

  let { deck, cardSet, href, children, actions }: Props = $props();
  const game = $derived.by(useGame());
</script>

<li style={palette(game, deck.faction)}>
  <div class="art"><Art face={faceOf(cardSet, deck.emblem)} /></div>
  <div class="words">
    <div class="caption">{deck.faction}</div>
    <h3>
      {#if href}<a {href} onclick={follow}>{deck.name}</a>{:else}{deck.name}{/if}
    </h3>
    {@render children()}
  </div>
  <div class="actions">{@render actions()}</div>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template: 1fr auto / 6rem minmax(0, 1fr);
    overflow: hidden;
    background: linear-gradient(100deg, var(--deep), var(--night) 70%);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li:has(h3 a:hover) {
    border-color: var(--accent);
  }
  .art {
    --subject-top: 26%;
    --subject-height: 42%;
    position: relative;
    grid-row: span 2;
    min-height: 9rem;
  }
  .words {
    padding: 0.7rem 0.8rem 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .caption {
    color: var(--glow);
  }
  h3 {
    margin: 0.1rem 0 0.3rem;
    font-size: 1.2rem;
  }
  a {
    color: inherit;
    text-decoration-color: var(--tint);
    text-underline-offset: 0.15em;
  }
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .actions {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem;
    padding: 0.6rem 0.3rem 0.7rem 0.8rem;
  }
</style>
