<script lang="ts">
  import type { Snippet } from 'svelte';
  import { copyFrom } from '../ui/clipboard';

  interface Props {
    label: string;
    text: string;
    rows: number;
    /** More buttons. */
    children?: Snippet;
  }

  let { label, text, rows, children }: Props = $props();
  const id = $props.id();

  let field: HTMLTextAreaElement;
  let outcome = $state('');
</script>

<div>
  <label class="caption" for={id}>{label}</label>
  <span role="status">{outcome}</span>
  {@render children?.()}
  <button
    class="button"
    aria-label="Copy: {label}"
    onclick={async () => (outcome = await copyFrom(field))}
  >
    Copy
  </button>
</div>
<textarea {id} class="field" readonly {rows} value={text} bind:this={field}></textarea>

<style>
  div {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  span {
    flex: 1;
    color: var(--good);
    text-align: right;
  }
  textarea {
    margin-block: 0.5rem;
    font: inherit;
    color: inherit;
    resize: vertical;
  }
</style>
