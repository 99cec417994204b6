<!-- The game in sentences. Pressing a move goes to it. -->
<script lang="ts">
  import type { Frame } from '../protocol';
  import Sentence from '../table/log/Sentence.svelte';
  import type { Scene } from '../table/scene';

  interface Props {
    scene: Scene;
    frames: Frame[];
    at: number;
    /** Without it, what is to come is told only as the turns' headings. */
    foresight: boolean;
    onseek: (moves: number) => void;
  }

  let { scene, frames, at, foresight, onseek }: Props = $props();

  const isHeading = (line: string) => /^Turn \d/.test(line);
  const known = $derived(foresight ? frames.length : at);
  const told = $derived(
    frames
      .map(({ log }, move) => ({ move, log: move <= known ? log : log.filter(isHeading) }))
      .filter(({ log }) => log.length),
  );
  const current = $derived((told.findLast(({ move }) => move <= at) ?? told.at(0))?.move);

  /** The list is one stop for the keyboard, and the focus goes with the current move. */
  function follow(list: HTMLElement) {
    const button = list.querySelector<HTMLElement>(`[data-told="${current}"]`);
    button?.scrollIntoView({ block: 'nearest' });
    if (list.contains(document.activeElement)) button?.focus({ preventScroll: true });
  }
</script>

<ol {@attach follow}>
  {#each told as { move, log } (move)}
    <li>
      <button
        data-told={move}
        aria-current={move === current ? 'step' : undefined}
        tabindex={move === current ? 0 : -1}
        onclick={() => onseek(move)}
      >
        {#each log as line, index (index)}
          <span class={{ turn: isHeading(line) }}><Sentence text={line} {scene} /></span>
        {/each}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    height: 100%;
    padding: 0.3em 0;
    margin: 0;
    overflow: auto;
    list-style: none;
    scroll-padding-block: 20%;
  }
  button {
    display: grid;
    gap: 0.2em;
    width: 100%;
    min-height: 24px;
    padding: 0.3em 0.7em;
    line-height: 1.25;
    color: var(--ink-dim);
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
    background: none;
    border: 0;
    border-left: 3px solid transparent;
    outline-offset: -3px;
  }
  button:hover {
    color: var(--ink);
    background: #ffffff0d;
  }
  button[aria-current] {
    color: var(--ink);
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    border-color: var(--accent);
  }
  .turn {
    padding-top: 0.4em;
    font-weight: 700;
    color: var(--accent);
    border-top: 1px solid var(--line);
  }
</style>
