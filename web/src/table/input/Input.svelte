<!-- Turns clicks, drags and keystrokes into presses of keys. -->
<script module lang="ts">
  /** The focus is led about only once the keyboard is in use, and then at the next table too. */
  let isPointing = true;
</script>

<script lang="ts">
  import { inspection } from '../../cards/inspect.svelte';
  import { keyAround } from '../elements';
  import { END, isAction } from '../keys';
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
  /** The card that was enlarged as the pointer went down. Another tap on it puts it away. */
  let wasEnlarged: Element | undefined;

  function onpointerdown(event: PointerEvent) {
    isPointing = true;
    isTouch = event.pointerType === 'touch';
    wasEnlarged = inspection.current?.anchor;
    if (!(event.target as Element).closest('[popover]')) inspection.hide();
    drag.down(event);
  }

  function onclick(event: MouseEvent) {
    if (drag.explains(event)) return;
    const target = event.target as Element;
    if (target.closest('[popover]')) return inspection.hide();
    const key = keyAround(target);
    const wasLit = key !== undefined && controls.glow(key) !== undefined;
    const isRepeat = key !== undefined && isAction(key) && event.detail > 1;
    if (!key) {
      if (!target.closest('a, button, dialog, aside, [data-tray]')) controls.cancel();
    } else if (key === END) {
      if (!isRepeat) match.endTurn();
    } else if (isTouch && !match.isToMove) {
      // It can only be a wish to read the card.
    } else if (playback.busy) {
      playback.skip();
      // It may select a card, but must not answer a question that nobody has seen.
      if (!playback.position.decision && controls.next.has(key)) controls.press(key);
    } else if (!isRepeat) {
      controls.press(key);
    }
    // A tap enlarges the card, unless it has made a move with it or put it down.
    const isStillOfInterest = !wasLit || controls.path.at(-1) === key;
    if (
      isTouch &&
      isStillOfInterest &&
      !wasEnlarged?.contains(target) &&
      !target.closest('[aria-pressed]')
    )
      inspection.show(target, true);
  }

  function onkeydown(event: KeyboardEvent) {
    isPointing = false;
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
