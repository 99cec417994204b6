<!-- The profile's cards for one game. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { spoken } from '../cards/faces';
  import GamePicker from '../lobby/GamePicker.svelte';
  import type { Game } from '../lobby/games';
  import { rememberGame } from '../lobby/last-game';
  import PageLayout from '../lobby/PageLayout.svelte';
  import { follow } from '../net/router.svelte';
  import type { CustomCard, Form, Rules } from '../protocol';
  import { cardPath, faceFrom, listingPath } from './cells';
  import SheetTools from './SheetTools.svelte';
  import StartDialog from './StartDialog.svelte';

  interface Props {
    workspaces: { game: Game; form: Form; cards: CustomCard[] }[];
    rules: Rules;
  }

  let { workspaces, rules }: Props = $props();

  let choosing = $state(false);
  const workspace = $derived(workspaces.find(({ game }) => game.rules === rules) ?? workspaces[0]);
  const { game, form, cards } = $derived(workspace);

  $effect(() => {
    rememberGame(rules);
    history.replaceState(null, '', listingPath(rules));
  });

  function show(changed: Rules, cards: CustomCard[]) {
    workspaces = workspaces.map((each) =>
      each.game.rules === changed ? { ...each, cards } : each,
    );
  }
</script>

<PageLayout title="Workshop" {game}>
  <GamePicker games={workspaces.map(({ game }) => game)} bind:chosen={rules} />
  <section class="panel">
    <header>
      <h1>
        Your cards {#if cards.length}<small>{cards.length} of {form.limits.cards}</small>{/if}
      </h1>
      <button class="button" onclick={() => (choosing = true)}>Start from a card</button>
      <a class="button primary" href={cardPath(rules, 'new')} onclick={follow}>New card</a>
    </header>
    {#if cards.length}
      <ul aria-label="Your cards">
        {#each cards as card (card.id)}
          {const face = $derived(faceFrom(card.cells, card.icon, form))}
          <li>
            <a href={cardPath(rules, card.id)} onclick={follow}>
              <span class={{ draft: card.problems.length }}><Card {face} /></span>
              <span class="visually-hidden">{spoken(game, face)}</span>
              {#if card.problems.length}
                <span class="note error"><b>Draft:</b> {card.problems[0]}</span>
              {:else if card.replaces}
                <span class="note">Replaces the original</span>
              {/if}
            </a>
          </li>
        {/each}
      </ul>
    {:else}
      <div class="empty">
        <h2>Write a card, and play it a minute later</h2>
        <p>
          Say what it does in plain English, as in “When this attacks, draw a card.” That sentence
          is all that the game needs. Your {game.title} cards will be kept here.
        </p>
      </div>
    {/if}
    <SheetTools {rules} {form} {cards} onimport={show} />
  </section>
  {#if choosing}<StartDialog {game} {form} onclose={() => (choosing = false)} />{/if}
</PageLayout>

<style>
  section {
    display: grid;
    gap: var(--gap);
    padding: calc(var(--gap) * 1.25);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }
  h1 {
    margin: 0 auto 0 0;
    font-size: clamp(1.15rem, 2.4vw, 1.5rem);
  }
  small {
    font: 500 1rem var(--font-body);
    color: var(--ink-dim);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11.5rem, 44%), 1fr));
    gap: var(--gap);
    padding: 0;
    margin: 0;
    list-style: none;
  }
  li a {
    position: relative;
    display: grid;
    gap: 0.4rem;
    color: var(--ink-dim);
    text-decoration: none;
    transition: translate 0.15s;
  }
  li a:hover {
    translate: 0 -0.2rem;
  }
  .draft {
    filter: grayscale(0.85);
  }
  .note {
    max-height: 4.05em;
    overflow: hidden;
    font-size: 0.9rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .empty {
    max-width: 34rem;
    padding: clamp(1rem, 7vh, 4rem) 0;
    margin: auto;
    text-align: center;
  }
  .empty p {
    font-size: 1.1rem;
    color: var(--ink-dim);
  }
  @media (width < 34rem) {
    h1 {
      width: 100%;
    }
    header .button {
      flex: 1;
    }
  }
</style>
