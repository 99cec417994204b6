<!-- Cards to press. It is one stop for the Tab key, and the arrow keys move within it. -->
<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import Card from '../cards/Card.svelte';
  import { spoken } from '../cards/faces';
  import { inspectable } from '../cards/inspect.svelte';
  import { useGame } from '../game/context';
  import type { CardFace } from '../protocol';
  import type { Collection } from '../workshop/collection';

  interface Props {
    label: string;
    faces: CardFace[];
    collection: Collection;
    /** What a screen reader says before the card. */
    action: (name: string) => string;
    isDimmed?: (name: string) => boolean;
    onpress: (name: string) => void;
    onkey?: (name: string, event: KeyboardEvent) => void;
    below?: Snippet<[string]>;
  }

  /** Drawn at a time, as the end of the list comes near. */
  const BATCH = 20;

  let { label, faces, collection, action, isDimmed, onpress, onkey, below }: Props = $props();
  const game = $derived.by(useGame());

  let drawn = $state(BATCH);
  let current = $state(0);
  let list: HTMLElement;

  const stop = $derived(Math.min(current, faces.length - 1));

  async function steer(event: KeyboardEvent, at: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
    const targets: Record<string, number | undefined> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
      Home: 0,
      End: faces.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return onkey?.(faces[at].name, event);
    event.preventDefault();
    drawn = Math.max(drawn, target + 1);
    await tick();
    list.children[target]?.querySelector('button')?.focus();
  }

  function drawMoreWhenNear(end: HTMLElement) {
    const more = ([{ isIntersecting }]: IntersectionObserverEntry[]) =>
      isIntersecting && (drawn += BATCH);
    const observer = new IntersectionObserver(more, { rootMargin: '400px' });
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<ul aria-label={label} bind:this={list}>
  {#each faces.slice(0, drawn) as face, at (face.name)}
    {const isOwn = $derived(collection.names.includes(face.name))}
    <li>
      <button
        class={{ dimmed: isDimmed?.(face.name) }}
        tabindex={at === stop ? 0 : -1}
        aria-label="{action(face.name)} {spoken(game, face)}{isOwn ? ' From your workshop.' : ''}"
        onclick={() => onpress(face.name)}
        onfocus={() => (current = at)}
        onkeydown={(event) => steer(event, at)}
        {@attach inspectable(() => ({ face, game }))}
      >
        <Card {face} />
      </button>
      {#if isOwn}<span class="own" aria-hidden="true">Workshop</span>{/if}
      {@render below?.(face.name)}
    </li>
  {/each}
</ul>
{#key drawn}
  {#if drawn < faces.length}
    <button class="button more" onclick={() => (drawn += BATCH)} {@attach drawMoreWhenNear}>
      More cards
    </button>
  {/if}
{/key}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 45%), 1fr));
    gap: 0.4rem 0.8rem;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  li {
    position: relative;
    isolation: isolate;
  }
  li button {
    display: block;
    width: 100%;
    padding: 0;
    touch-action: manipulation;
    cursor: pointer;
    background: none;
    border: 0;
    scroll-margin: 5rem;
    transition:
      translate 0.12s,
      filter 0.15s;
  }
  @media (hover: hover) {
    li button:hover {
      translate: 0 -3px;
    }
  }
  .dimmed {
    filter: saturate(0.45) brightness(0.72);
  }
  .own {
    position: absolute;
    top: 1.6rem;
    right: -0.2rem;
    padding: 0.15em 0.5em;
    font: 700 0.8rem/1.2 var(--font-body);
    color: var(--on-accent);
    pointer-events: none;
    background: var(--accent);
    border-radius: 0.2rem;
  }
  .more {
    width: 100%;
  }
</style>
