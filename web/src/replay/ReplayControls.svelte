<!-- The slider, the buttons and the keys that move through a replay. -->
<script lang="ts">
  import type { Replayer } from './replayer.svelte';

  /** Brief controls have no slider, where the log or the review needs its room. */
  let { replayer, isBrief }: { replayer: Replayer; isBrief: boolean } = $props();

  const PLAY = 'M7 4l13 8-13 8z';
  const PAUSE = 'M6 5h4v14H6zM14 5h4v14h-4z';
  const MOVE = 'M9 4l8 8-8 8-2-2 6-6-6-6z';
  const TURN = 'M5 4l8 8-8 8-2-2 6-6-6-6zM13 4l8 8-8 8-2-2 6-6-6-6z';
  const EDGE = 'M6 4l8 8-8 8-2-2 6-6-6-6zM16 4h3v16h-3z';

  const { at, last, playing, frame } = $derived(replayer);
  const turn = $derived(frame.position.turn);

  const KEYS: Record<string, () => void> = {
    Home: () => replayer.seek(0),
    ArrowUp: () => replayer.previousTurn(),
    ArrowLeft: () => replayer.seek(at - 1),
    ' ': () => replayer.toggle(),
    ArrowRight: () => replayer.step(),
    ArrowDown: () => replayer.nextTurn(),
    End: () => replayer.seek(last),
  };

  function onkeydown(event: KeyboardEvent) {
    const { key, target } = event;
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isModified || event.defaultPrevented || !Object.hasOwn(KEYS, key)) return;
    const takers = `dialog, select, input:not([type=range])${key === ' ' ? ', button, summary' : ''}`;
    if (target instanceof Element && target.closest(takers)) return;
    event.preventDefault();
    KEYS[key]();
  }
</script>

<svelte:window {onkeydown} />

{#snippet control(label: string, key: string, shape: string, way: 'back' | 'on' | 'primary')}
  {const name = $derived(key === ' ' ? 'Space' : key)}
  <button
    class="button {way}"
    aria-label={label}
    aria-keyshortcuts={name}
    aria-disabled={way === 'back' ? at === 0 : way === 'on' && at === last}
    title="{label} ({name.replace('Arrow', '')})"
    onclick={KEYS[key]}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={shape} /></svg>
  </button>
{/snippet}

<section aria-label="Playback" class={{ brief: isBrief }}>
  <div class="controls">
    {@render control('Start', 'Home', EDGE, 'back')}
    {@render control('Previous turn', 'ArrowUp', TURN, 'back')}
    {@render control('Previous move', 'ArrowLeft', MOVE, 'back')}
    {@render control(playing ? 'Pause' : 'Play', ' ', playing ? PAUSE : PLAY, 'primary')}
    {@render control('Next move', 'ArrowRight', MOVE, 'on')}
    {@render control('Next turn', 'ArrowDown', TURN, 'on')}
    {@render control('End', 'End', EDGE, 'on')}
  </div>
  <input
    type="range"
    aria-label="Move"
    aria-valuetext="Move {at} of {last}, {turn ? `turn ${turn}` : 'the mulligan'}"
    max={last}
    value={at}
    oninput={(event) => replayer.seek(event.currentTarget.valueAsNumber)}
  />
  <span class="count" aria-hidden="true"><b>{at}</b> / {last}</span>
</section>

<style>
  section {
    display: grid;
    grid-area: controls;
    grid-template: 'controls slider count' auto / auto 1fr 4.5rem;
    gap: 0 1em;
    align-items: center;
    padding: 0.4em 0.6em;
    background: color-mix(in srgb, var(--panel) 55%, var(--ground));
    border-top: 1px solid var(--line);
  }
  .controls {
    display: flex;
    grid-area: controls;
    gap: 0.3em;
  }
  .button {
    flex: 1;
    min-height: 2.5rem;
    padding: 0 0.7rem;
  }
  .primary {
    flex-grow: 1.5;
    padding-inline: 1.2rem;
  }
  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.45;
  }
  svg {
    width: 1.2rem;
    fill: currentColor;
  }
  .back svg {
    scale: -1 1;
  }
  input {
    grid-area: slider;
    min-width: 0;
    height: 2rem;
    margin: 0;
    accent-color: var(--accent);
    cursor: pointer;
  }
  .count {
    grid-area: count;
    font: 500 1rem var(--font-numbers);
    color: var(--ink-dim);
    text-align: center;
    white-space: nowrap;
  }
  b {
    color: var(--ink);
  }
  .brief > :not(.controls) {
    display: none;
  }
  @media (orientation: portrait), (height < 520px) {
    section {
      grid-template: 'slider count' auto 'controls controls' auto / 1fr 4.2rem;
      padding-top: 0.2em;
    }
    .button {
      min-width: 0;
      padding: 0;
    }
  }
</style>
