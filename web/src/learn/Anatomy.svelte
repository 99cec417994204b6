<!-- A card, with its parts numbered and explained. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { fights, spoken } from '../cards/faces';
  import { capitalised, either } from '../game/english';
  import { entriesOf } from '../lobby/decks';
  import type { Game } from '../lobby/games';

  let { game }: { game: Game } = $props();

  const face = $derived(
    entriesOf(game.decks[0], game.cardSet).findLast(({ face }) => fights(game, face) && face.text)
      ?.face,
  );
  const types = $derived(either(game.types.map(({ name }) => name)));
  const damage = $derived(game.combat.damage_heals ? 'heals as each turn ends' : 'stays');
  /** `x` and `y` are in hundredths of the card. */
  const parts = $derived([
    {
      x: -7,
      y: 7,
      name: 'Cost',
      text: `The ${game.words.energy} that you pay to play it.`,
    },
    {
      x: 107,
      y: 6,
      name: 'Type',
      text: `${capitalised(types)}, and any subtypes that other cards refer to.`,
    },
    {
      x: -7,
      y: 53,
      name: 'Name',
      text: `Its colour shows the ${game.words.faction}.`,
    },
    { x: 107, y: 72, name: 'Text', text: 'What it does. Keywords are in bold.' },
    { x: -7, y: 93, name: 'Attack', text: 'The damage that it deals.' },
    { x: 50, y: 104, name: 'Rarity', text: 'From one pip for a common card to five.' },
    { x: 107, y: 93, name: 'Health', text: `The damage that destroys it. Damage ${damage}.` },
  ]);
</script>

{#if face}
  <div class="anatomy">
    <div class="example" role="img" aria-label={spoken(game, face)}>
      <Card {face} />
      {#each parts as { x, y }, index (index)}
        <span class="pin" style:left="{x}%" style:top="{y}%">{index + 1}</span>
      {/each}
    </div>
    <ol>
      {#each parts as { name, text }, index (name)}
        <li><span class="pin">{index + 1}</span><span><b>{name}.</b> {text}</span></li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .anatomy {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
    align-items: center;
    justify-content: center;
  }
  .example {
    position: relative;
    width: 14rem;
    margin: 0 2rem 1.5rem;
  }
  .pin {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    font-size: 1rem;
    font-weight: 700;
    color: var(--on-accent);
    background: var(--accent);
    border-radius: 50%;
  }
  .example .pin {
    position: absolute;
    translate: -50% -50%;
  }
  ol {
    display: grid;
    flex: 1 1 18rem;
    gap: 0.7rem;
    padding: 0;
    margin: 0;
  }
  li {
    display: flex;
    gap: 0.7rem;
    font-size: 1.1rem;
  }
</style>
