<script lang="ts">
  import { untrack } from 'svelte';
  import { gameOf, type Catalogue } from '../lobby/games';
  import { rememberGame } from '../lobby/last-game';
  import PageLayout from '../lobby/PageLayout.svelte';
  import Icon from '../ui/Icon.svelte';
  import { type Collection, loadCollection } from '../workshop/collection';
  import Browser from './Browser.svelte';
  import DeckPanel from './DeckPanel.svelte';
  import { sizeOf } from './draft';
  import { Editor } from './editor.svelte';
  import type { Changes, OpenDeck } from '../protocol';
  import { syncDeck } from './saved';
  import Trouble from './Trouble.svelte';

  let {
    lobby,
    stored,
    collection,
  }: { lobby: Catalogue; stored: OpenDeck; collection: Collection } = $props();

  const { id, rules } = untrack(() => stored);
  const game = $derived(gameOf(lobby.games, rules));
  const channel = `duellum.deck.${id}`;
  const otherTabs = new BroadcastChannel(channel);
  const editor = untrack(() => new Editor(stored, sync));
  /** A narrow screen shows one at a time. */
  let side = $state<'cards' | 'deck'>('cards');
  let isOpen = true;

  async function sync(changes?: Changes) {
    const deck = await syncDeck(id, changes);
    if (changes && isOpen) otherTabs.postMessage('changed');
    return deck;
  }

  /** The deck or the workshop's cards may have changed in another window. */
  async function catchUp() {
    await editor.refresh();
    collection = await loadCollection(game).catch(() => collection);
  }

  function warnIfUnsaved(event: BeforeUnloadEvent) {
    if (!editor.isSaved) event.preventDefault();
  }

  function undoByKey(event: KeyboardEvent) {
    const isBusy = (event.target as Element).closest('input, textarea, dialog');
    if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !isBusy) editor.undo();
  }

  function show(chosen: typeof side) {
    side = chosen;
    scrollTo(0, 0);
  }

  $effect(() => {
    rememberGame(rules);
    otherTabs.onmessage = () => editor.refresh();
    addEventListener('beforeunload', warnIfUnsaved);
    return () => {
      isOpen = false;
      otherTabs.close();
      // Changes are still sent from our other pages, so the warning outlasts this one.
      void editor.settle().then(() => removeEventListener('beforeunload', warnIfUnsaved));
    };
  });
</script>

<svelte:window onfocus={catchUp} onkeydown={undoByKey} />

<PageLayout title={editor.deck.name} {game}>
  <h1 class="visually-hidden">Deck builder</h1>
  <div class="builder" data-side={side}>
    <div class="cards"><Browser {editor} {collection} /></div>
    <div class="deck"><DeckPanel {editor} {collection} {lobby} /></div>
  </div>
  <div class="dock">
    <Trouble {editor} />
    <div class="sides panel">
      <button class="button" aria-pressed={side === 'cards'} onclick={() => show('cards')}>
        Cards
      </button>
      <button class="button" aria-pressed={side === 'deck'} onclick={() => show('deck')}>
        Deck {sizeOf(editor.deck)}/{editor.deck.size}
        <Icon name={editor.deck.problems.length ? 'hazard-sign' : 'check-mark'} />
      </button>
    </div>
  </div>
  <p class="visually-hidden" role="status">{editor.news}</p>
</PageLayout>

<style>
  .builder {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) 22rem;
    gap: var(--gap);
    align-items: start;
  }
  .deck {
    position: sticky;
    top: 0.5rem;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: max(30rem, 100dvh - 5.5rem);
  }
  .dock {
    position: sticky;
    bottom: 0.5rem;
    z-index: 3;
    display: grid;
    gap: 0.5rem;
  }
  .sides {
    display: none;
    gap: 0.4rem;
    padding: 0.4rem;
  }
  .sides button {
    flex: 1;
  }
  [aria-pressed='true'] {
    color: var(--on-accent);
    background: var(--accent);
  }
  @media (width < 52rem) {
    .builder {
      grid-template-columns: minmax(0, 1fr);
    }
    .deck {
      position: static;
      height: auto;
    }
    [data-side='cards'] .deck,
    [data-side='deck'] .cards {
      display: none;
    }
    .sides {
      display: flex;
    }
  }
</style>
