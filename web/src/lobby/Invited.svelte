<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { CardSet, Invitation } from '../protocol';
  import Icon from '../ui/Icon.svelte';
  import { clockLabel, recallChoices, rememberChoices } from './choices';
  import CustomNotice from './CustomNotice.svelte';
  import { gameOf, type Catalogue } from './games';
  import HowToPlay from './HowToPlay.svelte';
  import NameField from './NameField.svelte';
  import { SavedDecks } from './saved.svelte';
  import Setup from './Setup.svelte';
  import TableRules from './TableRules.svelte';
  import PageLayout from './PageLayout.svelte';

  interface Props {
    lobby: Catalogue;
    invitation: Invitation;
    /** The table's. */
    cardSet: CardSet;
    join: (deck: string) => Promise<void>;
  }

  let { lobby, invitation, cardSet, join }: Props = $props();

  const choices = $state(untrack(() => recallChoices(lobby)));
  const game = $derived({ ...gameOf(lobby.games, invitation.rules), ...invitation.description });
  const decks = $derived(choices.decks[game.rules]);
  const saved = new SavedDecks();

  onMount(() => saved.load([game], choices, invitation.refusals));
  $effect(() => rememberChoices(choices));
</script>

<PageLayout title="Invitation" {game}>
  {#snippet tools()}<HowToPlay {game} />{/snippet}
  <h1><bdi>{invitation.host}</bdi> invites you to play {game.title}</h1>
  {#if invitation.custom}
    <CustomNotice {game} {cardSet}>
      They come from <bdi>{invitation.host}</bdi>'s workshop. You can read them all before you sit
      down.
    </CustomNotice>
  {/if}
  <Setup
    game={{ ...game, cardSet }}
    {saved}
    bind:deck={decks.own}
    rival={{ name: invitation.host }}
    action="Take the seat"
    deckLast
    start={() => join(decks.own)}
  >
    <NameField />
    <p>{game.blurb}</p>
    {#if game.house_rules.length}<p><b>This table has house rules.</b> They are below.</p>{/if}
    <p><Icon name="hourglass" /> {clockLabel(invitation.clock)}</p>
  </Setup>
  <TableRules {game} />
</PageLayout>

<style>
  h1 {
    margin: 1vh 0;
    font-size: clamp(1.5rem, 4vw, 2.6rem);
    text-align: center;
    overflow-wrap: anywhere;
  }
  h1 bdi {
    color: var(--accent);
  }
  p {
    margin: 0;
    font-size: 1.1rem;
    color: var(--ink-dim);
  }
</style>
