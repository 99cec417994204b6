<!-- From a card to a game, a deck or a test of its strength. Each saves the card first. -->
<script lang="ts">
  import type { SavedDeck } from '../decks/saved';
  import type { Game } from '../lobby/games';
  import { profile } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import type { CustomCard, NewTable } from '../protocol';
  import Icon from '../ui/Icon.svelte';
  import { holds, loadDecksOf } from './calls';
  import DeckDialog from './DeckDialog.svelte';
  import type { Draft } from './draft.svelte';
  import FairCost from './FairCost.svelte';
  import Strength from './Strength.svelte';

  interface Props {
    game: Game;
    draft: Draft;
    /** Of the bot. */
    level: string;
    isSound: boolean;
    ready: () => Promise<CustomCard | undefined>;
  }

  let { game, draft, level, isSound, ready }: Props = $props();

  let adding = $state.raw<{ card: CustomCard; decks: SavedDeck[] } | null>(null);
  const task = new Task();

  const { rules } = $derived(game);
  const isToken = $derived(draft.typed.rarity.toLowerCase() === 'token');
  const disabled = $derived(!isSound || isToken);

  function withCard(work: (card: CustomCard, decks: SavedDeck[]) => unknown) {
    return task.run(async () => {
      const card = await ready();
      if (card) await work(card, await loadDecksOf(rules));
    });
  }

  function play(bot?: NewTable['bot']) {
    return withCard(async ({ name }, decks) => {
      const around = { method: 'POST', body: { rules, card: name } } as const;
      const deck =
        decks.find((each) => holds(each, name) && !each.problems.length) ??
        (await profile.request<SavedDeck>('/api/decks/around', around));
      const body: NewTable = { rules, deck: `saved:${deck.id}`, bot };
      const { id } = await profile.request<{ id: string }>('/api/tables', { method: 'POST', body });
      navigate(`/table/${id}`);
    });
  }

  const anyStarter = () => game.decks[Math.floor(Math.random() * game.decks.length)].name;
</script>

<div class="trying" aria-busy={task.busy}>
  <h2 class="caption">Try it</h2>
  {#if isToken}<p>A token is never in a deck. Play a card that creates it.</p>{/if}
  <button class="button" {disabled} onclick={() => play({ level, deck: anyStarter() })}>
    <Icon name="crossed-swords" />Play it against a bot
  </button>
  <button class="button" {disabled} onclick={() => play()}>
    <Icon name="three-friends" />Play it against a friend
  </button>
  <button
    class="button"
    {disabled}
    onclick={() => withCard((card, decks) => (adding = { card, decks }))}
  >
    <Icon name="poker-hand" />Add to a deck
  </button>
  {#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
  <Strength {draft} disabled={!isSound} {ready} />
  <FairCost {draft} {disabled} {ready} />
</div>
{#if adding}<DeckDialog {rules} {...adding} onclose={() => (adding = null)} />{/if}

<style>
  .trying {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
  [aria-busy='true'] .button {
    cursor: progress;
  }
  h2,
  p {
    margin: 0;
  }
</style>
