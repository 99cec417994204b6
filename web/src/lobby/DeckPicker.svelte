<script lang="ts">
  import { untrack } from 'svelte';
  import Art from '../cards/Art.svelte';
  import { palette } from '../cards/factions';
  import { follow } from '../net/router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DeckSummary from './DeckSummary.svelte';
  import type { Game } from './games';
  import { type SavedOffer, startersOf } from './offers';
  import Pulse from './Pulse.svelte';
  import type { SavedDecks } from './saved.svelte';
  import SavedDeckList from './SavedDeckList.svelte';

  interface Props {
    game: Game;
    saved: SavedDecks;
    chosen: string;
  }

  let { game, saved, chosen = $bindable() }: Props = $props();
  const id = $props.id();

  let browsing = $state(false);
  let lastOwn = $state(untrack(() => chosen));

  const own = $derived(saved.of(game.rules));
  const playable = $derived(own.filter(({ problems }) => !problems.length));
  // One saved deck stands beside the starters, however many there are.
  const featured = $derived(playable.find(({ key }) => key === lastOwn) ?? playable.at(0));
  const boxes = $derived([...startersOf(game), ...(featured ? [featured] : [])]);
  const deck = $derived(boxes.find(({ key }) => key === chosen));
  const note = $derived(
    saved.loading.error
      ? `Your decks did not load. ${saved.loading.error}`
      : saved.notes[game.rules],
  );

  function pick({ key }: SavedOffer) {
    chosen = lastOwn = key;
    browsing = false;
    saved.notes[game.rules] = '';
  }
</script>

<section class="panel" style={palette(game, deck?.faction ?? '')}>
  <h2 class="caption" {id}>Your deck</h2>
  <div class="boxes" role="radiogroup" aria-labelledby={id}>
    {#each boxes as { key, name, faction, face } (key)}
      <label class="choice" style={palette(game, faction)}>
        <input type="radio" name={id} value={key} bind:group={chosen} />
        <Art {face} />
        {#if key === featured?.key}<mark>Yours</mark>{/if}
        <span><bdi>{name}</bdi></span>
      </label>
    {/each}
  </div>
  <div class="more">
    {#if own.length}
      <button class="button" onclick={() => (browsing = true)}>Saved decks ({own.length})</button>
    {/if}
    <a class="button quiet" href="/decks/new?rules={game.rules}" onclick={follow}>Build a deck</a>
  </div>
  <div class="rest">
    {#if note}<p class="error" role="alert">{note}</p>{/if}
    {#if deck}
      <DeckSummary {game} {deck} />
    {:else if saved.loading.busy}
      <Pulse>Fetching your deck</Pulse>
    {/if}
  </div>
</section>

{#if browsing}
  <Dialog title="Your saved decks" wide onclose={() => (browsing = false)}>
    <SavedDeckList decks={own} {pick} />
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template: 'title more' auto 'boxes boxes' auto 'rest rest' 1fr / auto minmax(0, 1fr);
    gap: 0.75rem 0.5rem;
    min-width: 0;
    padding: calc(var(--gap) * 1.25);
    overflow: hidden;
    background:
      radial-gradient(
        60% 60% at 30% 80%,
        color-mix(in srgb, var(--tint) 55%, transparent),
        transparent
      ),
      color-mix(in srgb, var(--panel) 85%, transparent);
  }
  h2,
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    grid-area: title;
    align-self: center;
  }
  .more {
    display: flex;
    grid-area: more;
    gap: 0.25rem;
    justify-content: end;
    margin: -0.55rem 0 -0.3rem;
  }
  .more .button {
    min-height: 2rem;
    padding: 0 0.6em;
    font-size: 0.95rem;
  }
  .rest {
    display: flex;
    flex-direction: column;
    grid-area: rest;
    gap: 0.5rem;
    justify-content: center;
  }
  mark {
    position: absolute;
    top: 0.2rem;
    left: 0.2rem;
    padding: 0.1em 0.45em;
    font-size: 0.75rem;
    font-weight: 700;
    color: var(--on-accent);
    background: var(--accent);
    border-radius: 1em;
  }
  bdi {
    display: -webkit-box;
    padding-bottom: 0.15em;
    margin-bottom: -0.15em;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .boxes {
    display: grid;
    grid-area: boxes;
    grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr));
    gap: calc(var(--gap) * 0.7);
  }
  label {
    --subject-top: 5%;
    --subject-height: 68%;
    display: grid;
    align-items: end;
    height: clamp(5.75rem, min(16vh, 20vw), 9.5rem);
  }
  span {
    position: relative;
    padding: 0.8em 0.1em 0.45em;
    font: 700 clamp(0.8rem, 1.6vw, 1.1rem) / 1 var(--font-name);
    color: white;
    text-align: center;
    background: linear-gradient(transparent, var(--night) 70%);
    border-radius: inherit;
  }
  @media (width < 40rem) {
    .boxes:has(> :nth-child(6)) {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
