<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import CopyBox from './CopyBox.svelte';
  import type { OpenDeck } from '../protocol';

  let { deck, isSaved, onclose }: { deck: OpenDeck; isSaved: boolean; onclose: () => void } =
    $props();
</script>

<Dialog title="Export this deck" {onclose}>
  {#if isSaved}
    <CopyBox label="Deck code" text={deck.code} rows={3} />
    <CopyBox label="List" text={deck.text} rows={10}>
      <a
        class="button"
        download="{deck.name}.txt"
        href="data:text/plain;charset=utf-8,{encodeURIComponent(deck.text)}"
      >
        Download
      </a>
    </CopyBox>
    {#if deck.custom}
      <p>These name your workshop cards, but do not hold them. Send the workshop's sheet too.</p>
    {/if}
  {:else}
    <p role="status">Waiting for your latest changes to be saved.</p>
  {/if}
</Dialog>

<style>
  p {
    margin: 0;
    color: var(--ink-dim);
  }
</style>
