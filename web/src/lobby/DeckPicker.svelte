<script lang="ts">
  import Art from '../cards/Art.svelte';
  import { faceOf } from '../cards/faces';
  import { palette } from '../cards/factions';
  import DeckSummary from './DeckSummary.svelte';
  import type { Game } from './games';

  let { game, chosen = $bindable() }: { game: Game; chosen: string } = $props();
  const id = $props.id();

  const deck = $derived(game.decks.find(({ name }) => name === chosen) ?? game.decks[0]);
</script>

<section class="panel" style={palette(deck.faction)}>
  <h2 class="caption" {id}>Your deck</h2>
  <div class="boxes" role="radiogroup" aria-labelledby={id}>
    {#each game.decks as { name, faction, emblem } (name)}
      <label class="choice" style={palette(faction)}>
        <input type="radio" name={id} value={name} bind:group={chosen} />
        <Art face={faceOf(game.cardSet, emblem)} />
        <span>{name}</span>
      </label>
    {/each}
  </div>
  <DeckSummary {game} {deck} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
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
  h2 {
    margin: 0;
  }
  .boxes {
    display: grid;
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
</style>
