<!-- The deck picker, with other choices beside it and the button that starts the game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Task } from '../net/task.svelte';
  import Icon from '../ui/Icon.svelte';
  import DeckPicker from './DeckPicker.svelte';
  import type { Game } from './games';
  import { startersOf } from './offers';
  import type { SavedDecks } from './saved.svelte';
  import Seats from './Seats.svelte';

  interface Props {
    game: Game;
    saved: SavedDecks;
    deck: string;
    rival: { name: string; deck?: string } | null;
    action: string;
    /** Where the two are stacked, the other choices come before the deck. */
    deckLast?: boolean;
    start: () => Promise<void>;
    children: Snippet;
  }

  let {
    game,
    saved,
    deck = $bindable(),
    rival,
    action,
    deckLast = false,
    start,
    children,
  }: Props = $props();
  const starting = new Task();

  const offers = $derived([...startersOf(game), ...saved.of(game.rules)]);
  const sitter = (name: string, deck?: string) => ({
    name,
    emblem: offers.find(({ key }) => key === deck)?.face,
  });
</script>

<div class="setup">
  {#key game.rules}<DeckPicker {game} {saved} bind:chosen={deck} />{/key}
  <section class={['panel', { first: deckLast }]}>
    {@render children()}
    <div class="seats">
      <Seats {game} sitters={[sitter('You', deck), rival && sitter(rival.name, rival.deck)]} />
    </div>
  </section>
  <div class="start">
    {#if starting.error}<p class="panel error" role="alert">{starting.error}</p>{/if}
    <button class="button primary" aria-busy={starting.busy} onclick={() => starting.run(start)}>
      <Icon name="crossed-swords" />{action}
    </button>
  </div>
</div>

<style>
  .setup {
    display: grid;
    flex: 1;
    gap: var(--gap);
    align-content: start;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: clamp(0.7rem, 1.7vh, 1.2rem);
    padding: calc(var(--gap) * 1.25);
    background: color-mix(in srgb, var(--panel) 90%, transparent);
  }
  .seats {
    display: none;
    margin: auto 0;
  }
  .start {
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: grid;
  }
  .error {
    padding: 0.6rem 0.9rem;
    margin: 0 0 0.5rem;
  }
  .button {
    min-height: clamp(3.4rem, 8vh, 4.25rem);
    font-size: 1.45rem;
  }
  [aria-busy='true'] {
    cursor: progress;
  }
  @media (width < 60rem) {
    .first {
      order: -1;
      gap: 0.4rem;
    }
    :global(html):has(.start) {
      scroll-padding-bottom: 6rem;
    }
    .start {
      padding: 1.25rem var(--gap) max(0.6rem, env(safe-area-inset-bottom));
      margin: -1.25rem calc(-1 * var(--gap)) 0;
      background: linear-gradient(transparent, var(--ground) 40%);
    }
  }
  @media (width >= 60rem) and (height >= 54rem) {
    .seats {
      display: block;
    }
  }
  @media (width >= 60rem) {
    .setup {
      grid-template: 1fr auto / minmax(0, 1fr) 21rem;
      max-height: 46rem;
    }
    .setup > :global(:first-child) {
      grid-row: span 2;
    }
  }
</style>
