<!-- Turns clicks, drags and keystrokes into presses of keys. -->
<script module lang="ts">
  /** The focus is led about only once the keyboard is in use, and then at the next table too. */
  let isPointing = true;
</script>

<script lang="ts">
  import { inspection } from '../../cards/inspect.svelte';
  import { keyAround } from '../elements';
  import { END, isAction, type Key } from '../keys';
  import type { Match } from '../match.svelte';
  import type { Panel } from '../panels/panel';
  import { Drag } from './drag.svelte';
  import { focusNextStep, moveFocus } from './focus';
  import Pointing from './Pointing.svelte';
  import { SHORTCUTS } from './shortcuts';

  let { match, open }: { match: Match; open: (panel: Panel) => void } = $props();

  const { controls, playback } = $derived(match);
  const drag = $derived(new Drag(match));
  const isDialogOpen = () => document.querySelector('dialog[open]') !== null;

  $effect(() => {
    if (controls.next.size && !isPointing && !isDialogOpen()) focusNextStep(controls);
  });

  // A card that was being read must not hide a question that has just come.
  const offers = $derived(match.offers);
  $effect(() => {
    if (offers.length) inspection.hide();
  });

  let isTouch = false;

  function onpointerdown(event: PointerEvent) {
    isPointing = true;
    isTouch = event.pointerType === 'touch';
    drag.down(event);
  }

  function onclick(event: MouseEvent) {
    const target = event.target as Element;
    if (drag.explains(event) || target.closest('[popover]')) return;
    const key = keyAround(target);
    const wasLit = key !== undefined && controls.glow(key) !== undefined;
    if (!key) {
      if (!target.closest('a, button, dialog, aside, [data-tray]')) controls.cancel();
    } else if (!isAction(key) || event.detail < 2) {
      press(key);
    }
    // A tap enlarges the card, unless it has made a move with it, put it down or marked it.
    const isRead = wasLit ? controls.path.at(-1) === key : !target.closest('[aria-pressed]');
    if (isTouch && isRead) inspection.tap(target);
  }

  function press(key: Key) {
    if (key === END) return match.endTurn();
    // Out of turn, a tap can only be a wish to read.
    if (isTouch && !match.isToMove) return;
    if (!playback.busy) return controls.press(key);
    playback.skip();
    // It may select a card, but must not answer a question that nobody has seen.
    if (!playback.position.decision && controls.next.has(key)) controls.press(key);
  }

  function onkeydown(event: KeyboardEvent) {
    isPointing = isTouch = false;
    if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    if (event.key.startsWith('Arrow')) {
      if ((event.target as Element).closest('ol')) return;
      event.preventDefault();
      drag.pointer = undefined;
      moveFocus(controls, event.key);
    } else if (event.repeat) {
      // The focus moves on by itself, so a held Enter would play the whole turn.
      if (event.key === 'Enter') event.preventDefault();
    } else if (event.key === 'Escape') {
      drag.release();
      controls.cancel();
      playback.skip();
    } else {
      SHORTCUTS[event.key.toLowerCase()]?.run(match, open);
    }
  }
</script>

<svelte:window
  {onclick}
  {onkeydown}
  {onpointerdown}
  onpointermove={(event) => drag.move(event)}
  onpointerup={(event) => drag.up(event)}
  onpointercancel={() => drag.release()}
  onfocusin={(event) => !isPointing && (controls.aim = keyAround(event.target))}
/>

<Pointing {match} {drag} />
