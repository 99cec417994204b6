<!-- The coach's words. A card's name comes with its picture, since small cards show no name. -->
<script lang="ts">
  import { iconOf } from '../cards/faces';
  import RulesText from '../cards/RulesText.svelte';
  import { useGame } from '../game/context';
  import type { CardSet } from '../protocol';

  let { text, cardSet }: { text: string; cardSet: CardSet } = $props();
  const game = $derived.by(useGame());

  // The lessons' cards have only letters and spaces in their names.
  const parts = $derived(text.split(new RegExp(`(${Object.keys(cardSet.cards).join('|')})`)));
</script>

{#each parts as part, at (at)}
  {#if at % 2}
    <b>
      <svg viewBox="0 0 512 512" aria-hidden="true">
        {#each iconOf(game, cardSet.cards[part]) as d, index (index)}<path {d} />{/each}
      </svg>{part}
    </b>
  {:else}<RulesText text={part} />{/if}
{/each}

<style>
  b {
    white-space: nowrap;
  }
  svg {
    width: 1.1em;
    margin: -0.2em 0.15em -0.2em 0;
    fill: var(--tone);
  }
</style>
