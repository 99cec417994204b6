<!-- What follows the pointer: a card in the air, or an arrow. Also the arrow of an attack to block. -->
<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { faceOf } from '../../cards/faces';
  import Arrow from '../board/Arrow.svelte';
  import { isAction, keyOf, pieceKey, spotOf } from '../keys';
  import type { Match } from '../match.svelte';
  import { cardAt } from '../position';
  import type { Drag } from './drag.svelte';

  let { match, drag }: { match: Match; drag: Drag } = $props();

  const { controls, position, scene } = $derived(match);
  const aimed = $derived(
    controls.aim && controls.next.has(controls.aim) ? controls.aim : undefined,
  );

  const carried = $derived.by(() => {
    const spot = drag.held && !controls.isAiming ? spotOf(drag.held) : undefined;
    return spot && spot.zone !== 'board' ? cardAt(position, spot) : undefined;
  });

  const arrow = $derived.by(() => {
    const origin = controls.isAiming
      ? controls.path.findLast((key) => !isAction(key))
      : !carried && drag.held;
    const hinted = controls.hinted.find((key) => controls.next.has(key));
    const key = aimed ?? (drag.held ? undefined : hinted);
    const to = key && !isAction(key) ? key : drag.pointer;
    return origin && to ? { from: origin, to } : undefined;
  });

  const threat = $derived.by(() => {
    const { kind, card, target } = position.decision ?? {};
    if (kind !== 'block' || !card?.id || !target || match.playback.busy) return undefined;
    return { from: pieceKey(card.id), to: keyOf(target) };
  });
</script>

{#if threat}<Arrow {...threat} colour="#ff5d55" />{/if}
{#if arrow}
  <Arrow
    {...arrow}
    colour={typeof arrow.to === 'string' && controls.glow(arrow.to) === 'victim'
      ? '#ff5d55'
      : '#ffd23f'}
  />
{/if}
{#if carried && drag.pointer}
  <div class="carried" style:left="{drag.pointer.x}px" style:top="{drag.pointer.y}px">
    <Card face={faceOf(scene.cardSet, carried)} />
  </div>
{/if}

<style>
  .carried {
    position: fixed;
    z-index: 20;
    width: 6.5em;
    pointer-events: none;
    border-radius: 0.5em;
    box-shadow: 0 1em 2em #000c;
    translate: -50% -30%;
    rotate: 4deg;
    opacity: 0.92;
  }
</style>
