<!-- Paste a list or a code, or open a file. Nothing changes until the player has seen how it reads. -->
<script lang="ts">
  import { messageOf } from '../net/api';
  import { navigate } from '../net/router.svelte';
  import { recall, remember } from '../net/storage';
  import { Task } from '../net/task.svelte';
  import type { Draft, Reading, Rules } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { sizeOf } from './draft';
  import Problems from './Problems.svelte';
  import { createDeck, readList } from './saved';

  interface Props {
    rules: Rules;
    /** Given if a deck is open, whose cards the list may replace. */
    onreplace?: (model: Draft) => void;
    onclose: () => void;
  }

  const PAUSE_MS = 300;
  const KEPT = 'decks.pasted';

  let { rules, onreplace, onclose }: Props = $props();
  const id = $props.id();

  let text = $state(recall(KEPT) ?? '');
  let file = $state.raw<File>();
  let reading = $state.raw<Reading | null>(null);
  const task = new Task();

  const source = $derived(file ?? (text.trim() ? new Blob([text]) : null));
  const deck = $derived(reading?.deck);
  const isForOtherGame = $derived(reading && reading.rules !== rules);

  $effect(() => remember(KEPT, text));
  $effect(() => {
    reading = null;
    if (!source) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const refused = (error: unknown) => ({ rules, deck: null, problems: [messageOf(error)] });
      const answer = await readList(rules, source).catch(refused);
      if (isCurrent) reading = answer;
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });

  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    file = input.files?.[0];
    input.value = ''; // So that the same file can be opened again once it is corrected.
  }

  function finish() {
    if (!file) remember(KEPT, '');
    onclose();
  }

  async function saveAsNew() {
    if (!reading?.deck) return;
    const saved = await createDeck(reading.rules, reading.deck);
    finish();
    navigate(`/decks/${saved.id}`);
  }

  function replace() {
    if (deck) onreplace?.(deck);
    finish();
  }
</script>

<Dialog title="Import a deck" {onclose}>
  <div class="form">
    <label class="caption" for={id}>Paste a list or a deck code</label>
    <textarea
      {id}
      class="field"
      rows="8"
      spellcheck="false"
      placeholder="2 Card Name"
      bind:value={text}
      oninput={() => (file = undefined)}
      {@attach (area) => queueMicrotask(() => area.focus())}></textarea>
    <label class="button choice">
      <input type="file" onchange={open} />Or open a file: text, CSV or xlsx
    </label>
    <div class="form" role="status">
      {#if reading}
        {#if deck}
          <p>
            <strong>{deck.name}</strong>: {sizeOf(deck)} cards{#if deck.paragon}, led by {deck.paragon}{/if}.
            {#if isForOtherGame}It is a deck for <span>{reading.rules}</span>.{/if}
          </p>
        {/if}
        <Problems problems={reading.problems} fine="It is legal." --problems-height="9rem" />
      {:else if source}
        <p>Reading {file?.name ?? 'the list'}…</p>
      {/if}
    </div>
    {#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
    <div class="answers">
      {#if onreplace}
        <button class="button" disabled={!deck || isForOtherGame} onclick={replace}>
          Replace this deck's cards
        </button>
      {/if}
      <button class="button primary" disabled={!deck} onclick={() => task.run(saveAsNew)}>
        Save as a new deck
      </button>
    </div>
  </div>
</Dialog>

<style>
  .form {
    display: grid;
    gap: 0.5rem;
  }
  label.button.choice {
    filter: none;
  }
  textarea {
    font: inherit;
    color: inherit;
    resize: vertical;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  span {
    text-transform: capitalize;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .answers > * {
    flex: auto;
  }
</style>
