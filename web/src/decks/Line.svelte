<!-- A card in the deck. Its children are its controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { palette } from '../cards/factions';
  import { inspectable } from '../cards/inspect.svelte';
  import { useGame } from '../game/context';
  import type { CardFace } from '../protocol';
  import Icon from '../ui/Icon.svelte';
  import type { Collection } from '../workshop/collection';
  import type { Editor } from './editor.svelte';

  interface Props {
    face: CardFace;
    editor: Editor;
    collection: Collection;
    /** It is the deck's Paragon. */
    leads?: boolean;
    children: Snippet;
  }

  let { face, editor, collection, leads = false, children }: Props = $props();
  const game = $derived.by(useGame());

  const { at_fault, suggestions } = $derived(editor.deck);
  const { name } = $derived(face);
  const exists = $derived(face.type !== '');
  const faulty = $derived(at_fault.includes(name));
</script>

<li
  class={{ faulty }}
  style={palette(game, face.faction)}
  {@attach inspectable(() => (exists ? { face, game } : null))}
>
  <div class="line">
    <span class={['cost', { leads }]}>
      {#if leads}<Icon name="crown" />{:else}{exists ? face.cost : '?'}{/if}
    </span>
    <span class="name">{name}</span>
    {#if collection.names.includes(name)}
      <span class="mark" role="img" aria-label="From your workshop"><Icon name="anvil" /></span>
    {/if}
    {#if faulty}
      <span class="mark error" role="img" aria-label="Has a problem">
        <Icon name="hazard-sign" />
      </span>
    {/if}
    {@render children()}
  </div>
  {#if Object.hasOwn(suggestions, name)}
    <button class="button quiet" onclick={() => editor.swap(name, suggestions[name])}>
      Replace with {suggestions[name]}
    </button>
  {/if}
</li>

<style>
  li {
    overflow: hidden;
    background: linear-gradient(90deg, var(--deep), var(--night));
    border-radius: 0.25rem;
  }
  .faulty {
    box-shadow: inset 0 0 0 1px var(--bad);
  }
  .line {
    display: flex;
    align-items: center;
  }
  .cost {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7rem;
    height: var(--line-height);
    font: 700 1.05rem/1 var(--font-numbers);
    color: white;
    background: #1d55a8;
  }
  .leads {
    color: var(--night);
    background: var(--glow);
  }
  .name {
    flex: 1;
    padding-inline: 0.5rem;
    overflow: hidden;
    font: 700 1rem/1.3 var(--font-name);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .mark {
    padding-right: 0.4rem;
  }
  li > .button {
    width: 100%;
    min-height: var(--line-height);
    color: var(--accent);
    outline-offset: -3px;
  }
</style>
