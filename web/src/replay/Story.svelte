<!-- The whole game in sentences. Pressing a move goes to it. -->
<script lang="ts">
  import type { Frame } from './protocol';

  interface Props {
    frames: Frame[];
    at: number;
    onseek: (moves: number) => void;
  }

  let { frames, at, onseek }: Props = $props();

  const told = $derived([...frames.entries()].filter(([, frame]) => frame.log.length));
  const current = $derived(told.findLast(([move]) => move <= at)?.[0] ?? told[0]?.[0]);

  /** The list is one stop for the keyboard, and the focus goes with the current move. */
  function follow(list: HTMLElement) {
    const button = list.querySelector<HTMLElement>(`[data-told="${current}"]`);
    button?.scrollIntoView({ block: 'nearest' });
    if (list.contains(document.activeElement)) button?.focus({ preventScroll: true });
  }
</script>

<ol {@attach follow}>
  {#each told as [move, { log }] (move)}
    <li>
      <button
        data-told={move}
        aria-current={move === current ? 'step' : undefined}
        tabindex={move === current ? 0 : -1}
        onclick={() => onseek(move)}
      >
        {#each log as line, index (index)}
          <span class={{ turn: /^Turn \d/.test(line) }}>{line}</span>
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
