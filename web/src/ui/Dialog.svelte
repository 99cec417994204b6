<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Without it, the dialog cannot be dismissed. */
    onclose?: () => void;
    wide?: boolean;
    /** Room for two columns. */
    broad?: boolean;
    children: Snippet;
  }

  let { title, onclose, wide = false, broad = false, children }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is removed, not closed, does not hand the focus back by itself.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }
</script>

<dialog
  class={['panel', { wide, broad }]}
  aria-labelledby={id}
  {@attach showModal}
  oncancel={(event) => onclose ?? event.preventDefault()}
  onclose={(event) => (onclose ? onclose() : event.currentTarget.showModal())}
  onclick={(event) => event.target === event.currentTarget && onclose?.()}
>
  <header>
    <h2 {id}>{title}</h2>
    {#if onclose}
      <button class="button quiet close" aria-label="Close" onclick={onclose}>
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2 2l12 12M14 2L2 14" /></svg>
      </button>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body" tabindex={wide ? 0 : undefined}>{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 1rem);
    max-width: none;
    max-height: calc(100dvh - 1.5rem);
    padding: 0;
    color: var(--ink);
    box-shadow: 0 2rem 5rem #000c;
    animation: rise 0.2s ease-out;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  .broad {
    width: min(50rem, 100vw - 1rem);
  }
  .wide {
    width: min(64rem, 100vw - 1rem);
  }
  dialog::backdrop {
    background: #020308b8;
  }
  header {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: 3.75rem;
    padding: 0.5rem 0.5rem 0.5rem 1.25rem;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    margin: 0;
    font-size: 1.3rem;
  }
  .close svg {
    width: 1rem;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  .body {
    padding: 1.25rem;
    overflow: auto;
    outline-offset: -3px;
  }
</style>
