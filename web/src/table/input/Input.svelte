<!-- Turns clicks, drags and keystrokes into presses of keys. -->
<script module lang="ts">
  /** The focus is led about only once the keyboard is in use, and then at the next table too. */
  let isPointing = true;
</script>

<script lang="ts">
  import { keyAround } from '../elements';
  import { isAction } from '../keys';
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

  function onpointerdown(event: PointerEvent) {
    isPointing = true;
    drag.down(event);
  }

  function onclick(event: MouseEvent) {
    if (drag.explains(event)) return;
    const key = keyAround(event.target);
    if (!key) {
      if (!(event.target as Element).closest('button, dialog, [data-tray]')) controls.cancel();
    } else if (playback.busy) {
      playback.skip();
      // It may select a card, but must not answer a question that nobody has seen.
      if (!playback.position.decision && controls.next.has(key)) controls.press(key);
    } else if (!isAction(key) || event.detail < 2) {
      controls.press(key);
    }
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
