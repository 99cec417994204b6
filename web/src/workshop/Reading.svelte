<!-- How the rules text was understood, or why it was not. -->
<script lang="ts">
  import type { Check } from '../protocol';

  interface Props {
    id: string;
    /** The text that was checked. */
    text: string;
    check?: Check;
    onmend: () => void;
  }

  /** Every unfinished sentence is a fault, so a screen reader hears only of one that stays. */
  const PAUSE_MS = 1200;

  let { id, text, check, onmend }: Props = $props();

  let announced = $state('');
  const fault = $derived(check?.fault);
  const word = $derived(fault ? text.slice(fault.start, fault.end) : '');
  const summary = $derived.by(() => {
    if (!fault)
      return check?.canonical
        ? [`Understood as: ${check.canonical}`, ...check.notes].join(' ')
        : '';
    const advice = fault.suggestion && `Control Enter changes it to: ${fault.suggestion.wording}`;
    return `At ${word}: ${fault.message} ${advice ?? ''}`;
  });

  $effect(() => {
    const timer = setTimeout((said: string) => (announced = said), PAUSE_MS, summary);
    return () => clearTimeout(timer);
  });
</script>

<div {id} class={['reading', { fault, sound: check?.canonical }]}>
  {#if fault}
    <p><b class="error">At “{word}”:</b> {fault.message}</p>
    {#if fault.suggestion}
      <button class="button" aria-keyshortcuts="Control+Enter" onclick={onmend}>
        <span>Use “{fault.suggestion.wording}”</span><kbd aria-hidden="true">Ctrl Enter</kbd>
      </button>
    {/if}
  {:else if check?.canonical}
    <p><b>Understood as:</b> {check.canonical}</p>
    {#each check.notes as note (note)}<p><b>Note:</b> {note}</p>{/each}
  {:else}
    <p class="aside">Write what the card does, in plain English. It may also have no text.</p>
  {/if}
</div>
<div class="visually-hidden" role="status">{announced}</div>

<style>
  .reading {
    display: grid;
    gap: 0.4rem;
    align-content: center;
    justify-items: start;
    min-height: 2.75rem;
    padding: 0.5rem 0.75rem;
    background: #0004;
    border-left: 3px solid var(--line);
    border-radius: 0 var(--radius) var(--radius) 0;
  }
  .fault {
    border-color: var(--bad);
  }
  .sound {
    border-color: var(--good);
  }
  .sound b {
    color: var(--good);
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .sound p {
    white-space: pre-line;
  }
  .aside {
    color: var(--ink-dim);
  }
  .button {
    text-align: left;
    overflow-wrap: anywhere;
  }
  kbd {
    flex: none;
    font: 500 0.8rem var(--font-body);
    color: var(--ink-dim);
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
