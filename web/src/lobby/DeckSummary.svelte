<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { inspectable } from '../cards/inspect.svelte';
  import type { DeckInfo } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import DeckList from './DeckList.svelte';
  import { cardCount, costCurve, DEAREST_BAR, entriesOf, highlights } from './decks';
  import type { Game } from './games';

  let { game, deck }: { game: Game; deck: DeckInfo } = $props();
  let listing = $state(false);

  const { cardSet } = $derived(game);
  const entries = $derived(entriesOf(deck, cardSet));
  const curve = $derived(costCurve(entries));
  const costs = $derived(
    curve.map((_, index) => (index + 1 < DEAREST_BAR ? `${index + 1}` : `${DEAREST_BAR}+`)),
  );
</script>

<div class="summary">
  <div class="fan">
    {#each highlights(deck, cardSet) as face (face.name)}
      <div {@attach inspectable(() => ({ face, game }))}><Card {face} /></div>
    {/each}
  </div>
  <div class="words">
    <div class="caption">{deck.faction}</div>
    <h3>{deck.name}</h3>
    <p>{deck.plan}</p>
    <div
      class="curve"
      role="img"
      aria-label="Cards by cost: {curve
        .map((count, index) => `${count} at ${costs[index]}`)
        .join(', ')}"
    >
      {#each curve as count, index (index)}
        <div><i style:--share={count / Math.max(...curve)}></i>{costs[index]}</div>
      {/each}
    </div>
    <button class="button" onclick={() => (listing = true)}>
      <Icon name="card-random" />See all {cardCount(entries)} cards
    </button>
  </div>
</div>

{#if listing}
  <Dialog title={deck.name} wide onclose={() => (listing = false)}>
    <DeckList {game} {deck} />
  </Dialog>
{/if}

<style>
  .summary {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 2.3fr) minmax(0, 1fr);
    gap: var(--gap) 1.5rem;
    align-items: center;
  }
  .fan {
    display: grid;
    justify-items: center;
    width: min(100%, 64vh);
    padding: 2% 0 3%;
    margin: auto;
  }
  .fan > div {
    grid-area: 1 / 1;
    width: 43%;
    filter: drop-shadow(0 0.5rem 0.7rem #000b);
    animation: deal 0.4s ease-out;
  }
  .fan > :nth-child(1) {
    z-index: 1;
  }
  .fan > :nth-child(2) {
    transform: translate(-68%, 5%) rotate(-7deg) scale(0.84);
  }
  .fan > :nth-child(3) {
    transform: translate(68%, 5%) rotate(7deg) scale(0.84);
  }
  @keyframes deal {
    from {
      transform: translateY(6%) scale(0.9);
    }
  }
  .caption {
    color: var(--glow);
  }
  h3 {
    margin: 0.2rem 0 0;
    overflow-wrap: anywhere;
    font-size: clamp(1.35rem, 2.2vw, 1.85rem);
  }
  p {
    margin: 0.4rem 0 0.9rem;
    font-size: 1.1rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .curve {
    display: flex;
    gap: 0.3rem;
    align-items: end;
    height: 4.25rem;
    margin-bottom: 0.9rem;
    font-size: 0.85rem;
    color: var(--ink-dim);
    text-align: center;
  }
  .curve div {
    flex: 1;
  }
  i {
    display: block;
    height: calc(2px + var(--share) * 2.9rem);
    background: linear-gradient(var(--glow), var(--tint));
    border-radius: 2px;
    transition: height 0.3s;
  }
  .button {
    width: 100%;
  }
  @media (max-width: 40rem) {
    .summary {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.25rem;
      text-align: center;
    }
    .curve {
      display: none;
    }
  }
</style>
