<script lang="ts">
  import { shareable } from '../net/api';
  import { copyFrom } from './clipboard';

  let {
    path,
    label,
    focused = false,
  }: { path: string; label: string; focused?: boolean } = $props();
  const id = $props.id();

  let field: HTMLInputElement;
  let outcome = $state('');

  const copy = async () => (outcome = await copyFrom(field));
</script>

<div class="copy-link">
  <label class="caption" for={id}>{label}</label>
  <span role="status">{outcome}</span>
  <div class="row">
    <input
      {id}
      class="field"
      readonly
      value={shareable(path)}
      bind:this={field}
      {@attach (input) => (focused ? input.focus() : undefined)}
      onfocus={() => field.select()}
    />
    <button class="button" aria-label="Copy: {label}" onclick={copy}>Copy</button>
  </div>
</div>

<style>
  .copy-link {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.35rem;
    align-items: baseline;
    text-align: left;
  }
  span {
    font-size: 0.85rem;
    line-height: 1;
    color: var(--good);
  }
  .row {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
  }
</style>
