<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { faceOf, spoken } from '../cards/faces';
  import { inspectable } from '../cards/inspect.svelte';
  import type { DeckInfo } from '../protocol';
  import { entriesOf } from './decks';
  import type { Game } from './games';

  let { game, deck }: { game: Game; deck: DeckInfo } = $props();

  const { rules, cardSet } = $derived(game);
  const items = $derived([
    ...(deck.paragon ? [{ face: faceOf(cardSet, deck.paragon), label: 'Paragon' }] : []),
    ...entriesOf(deck, cardSet).map(({ face, copies }) => ({ face, label: `× ${copies}` })),
  ]);
</script>

<ul>
  {#each items as { face, label } (face.name)}
    <li>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (focus enlarges the card) -->
      <div
        role="img"
        tabindex="0"
        aria-label={spoken(face)}
        {@attach inspectable(() => ({ face, rules, cardSet }))}
      >
        <Card {face} {rules} />
      </div>
      {label}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10.5rem, 45%), 1fr));
    gap: 0.8rem;
    padding: 0;
    margin: 0;
    font-weight: 700;
    color: var(--ink-dim);
    text-align: center;
    list-style: none;
  }
</style>
