<!-- The rules text: a combobox of the words that may come next, with its fault underlined. -->
<script lang="ts">
  import { editFor, stands, stillFitting } from './completing';
  import type { Check, Completion } from '../protocol';
  import type { Cells } from './columns';
  import Reading from './Reading.svelte';

  interface Props {
    text: string;
    /** The text as far as the caret, while completions are wanted. */
    before: string | null;
    checked?: { question: { cells: Cells; before: string | null }; answer: Check };
    limit: number;
  }

  let { text = $bindable(), before = $bindable(), checked, limit }: Props = $props();
  const id = $props.id();

  let box: HTMLTextAreaElement;
  let activeText = $state<string>();

  const checkedText = $derived(checked?.question.cells.text ?? '');
  const fault = $derived(checked?.answer.fault);
  const mark = $derived(fault && stands(fault, checkedText, text) ? fault : null);
  const options = $derived.by(() => {
    if (!checked || checked.question.before === null || before === null) return [];
    return stillFitting(checked.answer.completions, checked.question.before, before);
  });
  const active = $derived(options.findIndex((option) => option.text === activeText));

  function offer() {
    before = box.value.slice(0, box.selectionEnd);
    activeText = undefined;
  }

  function closeIfMoved() {
    if (box.selectionStart !== before?.length) before = null;
  }

  function write({ start, end, text: words }: Completion) {
    box.focus();
    box.setSelectionRange(start, end);
    // Only this leaves the change on the browser's own undo list.
    if (!document.execCommand('insertText', false, words))
      box.setRangeText(words, start, end, 'end');
    text = box.value;
    offer();
  }

  const choose = (option: Completion) => write(editFor(option, text, before?.length ?? 0));

  function mend() {
    if (!fault?.suggestion || text !== checkedText) return;
    write({ start: 0, end: text.length, text: fault.suggestion.text });
    before = null;
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, shiftKey, isComposing } = event;
    const sideways = active < 0 ? 0 : Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const upward = active >= 0 && key === 'ArrowUp';
    const step = sideways || Number(key === 'ArrowDown') - Number(upward);
    if (isComposing || shiftKey) return;
    if (key === 'Enter' && (ctrlKey || metaKey)) mend();
    else if (key === ' ' && ctrlKey) offer();
    else if (key === 'Escape' && options.length) before = null;
    else if (step && options.length)
      activeText = options.at((active + step) % options.length)?.text;
    else if ((key === 'Enter' || key === 'Tab') && active >= 0) choose(options[active]);
    else return;
    event.preventDefault();
  }

  /** The strip may be wider than the screen. */
  const reveal = (option: HTMLElement) =>
    option.scrollIntoView({ block: 'nearest', inline: 'nearest' });
</script>

<div class="text">
  <label class="caption" for={id}>Rules text</label>
  <div class="box">
    <!-- prettier-ignore -->
    <div class="field" aria-hidden="true">{#if mark}{text.slice(0, mark.start)}<mark>{text.slice(mark.start, mark.end)}</mark>{text.slice(mark.end)}{:else}{text}{/if}&ZeroWidthSpace;</div>
    <textarea
      {id}
      class="field"
      role="combobox"
      aria-autocomplete="list"
      aria-expanded={options.length > 0}
      aria-controls="{id}-words"
      aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
      aria-invalid={Boolean(fault)}
      aria-describedby="{id}-reading"
      spellcheck="false"
      autocomplete="off"
      maxlength={limit}
      bind:this={box}
      bind:value={text}
      {onkeydown}
      oninput={offer}
      onkeyup={closeIfMoved}
      onclick={offer}
      onfocus={() => text || offer()}
      onblur={() => (before = null)}></textarea>
  </div>
  <div class="strip">
    <ul
      id="{id}-words"
      role="listbox"
      aria-label="Next words"
      tabindex="-1"
      hidden={!options.length}
    >
      {#each options as option, index (`${option.start} ${option.text}`)}
        <!-- svelte-ignore a11y_click_events_have_key_events (the focus stays in the text) -->
        <li
          id="{id}-{index}"
          role="option"
          aria-selected={index === active}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => choose(option)}
          {@attach index === active && reveal}
        >
          {option.text}
        </li>
      {/each}
    </ul>
    {#if !options.length}
      <p>Words that fit appear here. <span>Down arrow picks one, and Enter writes it.</span></p>
    {/if}
  </div>
  <Reading id="{id}-reading" text={checkedText} check={checked?.answer} onmend={mend} />
</div>

<style>
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  /* The copy beneath the text has the underline, and gives the box its height. */
  .box {
    position: relative;
  }
  .field {
    min-height: 5.6rem;
    padding: 0.55em 0.7em;
    font: inherit;
    font-size: 1.2rem;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  div.field,
  mark {
    color: transparent;
  }
  mark {
    text-decoration: underline wavy var(--bad);
    text-decoration-skip-ink: none;
    text-underline-offset: 0.2em;
    background: color-mix(in srgb, var(--bad) 22%, transparent);
  }
  textarea.field {
    position: absolute;
    inset: 0;
    height: 100%;
    overflow: hidden;
    color: inherit;
    resize: none;
    background: none;
  }
  /* It keeps its height, so that nothing below moves as the focus leaves. */
  .strip {
    display: flex;
    align-items: center;
    min-height: 3.1rem;
  }
  ul:not([hidden]) {
    display: flex;
    gap: 0.3rem;
    padding: 0;
    margin: 0;
    overflow-x: auto;
    scrollbar-width: none;
    list-style: none;
  }
  li {
    flex: none;
    min-width: 2.75rem;
    padding: 0.6rem 0.7rem;
    text-align: center;
    cursor: pointer;
    user-select: none;
    background: color-mix(in srgb, var(--accent) 9%, var(--panel));
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li:hover {
    border-color: var(--accent);
  }
  li[aria-selected='true'] {
    color: var(--on-accent);
    background: var(--accent);
    outline: 2px solid transparent;
  }
  p {
    margin: 0;
    font-size: 0.9rem;
    color: var(--ink-dim);
  }
  @media (hover: none) {
    p span {
      display: none;
    }
  }
</style>
