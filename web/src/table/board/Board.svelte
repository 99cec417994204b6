<!-- Draws a position. It needs no connection, and without a guide it is only to be looked at. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { provideGame } from '../../game/context';
  import { themed } from '../../game/theme';
  import type { Position, Seat } from '../../protocol';
  import CueView from '../cues/CueView.svelte';
  import type { Key } from '../keys';
  import type { Cue } from '../playback/script';
  import { other } from '../position';
  import { nearSeat, whose, type Scene } from '../scene';
  import { provideBoard, type Guide } from './guide';
  import Hand from './Hand.svelte';
  import HiddenHand from './HiddenHand.svelte';
  import SeatPanel from './SeatPanel.svelte';
  import Side from './Side.svelte';
  import './glow.css';
  import './scenery.css';

  interface Props {
    scene: Scene;
    position: Position;
    cues?: Cue[];
    guide?: Guide;
    /** What a hint or a review speaks of. */
    pointed?: Key[];
    /** A word or two beside each player's name. */
    notes?: (string | undefined)[];
    /** Whose hands lie face up from the deal on, as in a replay. */
    faceUp?: Seat[];
    /** Goes in the top right corner. */
    tools?: Snippet;
    /** Goes between the two sides. */
    middle?: Snippet;
    /** Goes over the board, and may be placed by the areas of its grid. */
    children?: Snippet;
  }

  let {
    scene,
    position,
    cues = [],
    guide,
    pointed = [],
    notes = [],
    faceUp = [],
    tools,
    middle,
    children,
  }: Props = $props();
  provideGame(() => scene.game);
  // svelte-ignore state_referenced_locally (a board shows one game for life)
  provideBoard({ scene, guide, isPointed: (key) => pointed.includes(key) });

  const near = $derived(nearSeat(scene));
  const far = $derived(other(near));
</script>

{#snippet side(seat: Seat, end: 'near' | 'far')}
  <div class="seat {end}"><SeatPanel {position} {seat} note={notes[seat]} /></div>
  <section
    class={['field-side', end, { active: position.turn > 0 && position.active === seat }]}
    aria-label="{whose(scene, seat)} side, player {seat + 1}"
    data-field
  >
    <Side {position} {seat} />
  </section>
{/snippet}

<div class="stage" {...themed(scene.game)}>
  <div class={['arena', { open: faceUp.includes(far) }]} data-arena>
    {@render side(far, 'far')}
    <div class="middle" data-field>{@render middle?.()}</div>
    {@render side(near, 'near')}
    <div class="margin">
      <div class="hand far">
        {#if faceUp.includes(far)}
          <Hand pile={position.players[far].piles.hand} seat={far} />
        {:else}
          <HiddenHand pile={position.players[far].piles.hand} />
        {/if}
      </div>
      <div class="hand near" data-clear="may">
        {#if scene.viewer === null && !faceUp.includes(near)}
          <HiddenHand pile={position.players[near].piles.hand} />
        {:else if position.decision?.kind !== 'mulligan' || faceUp.includes(near)}
          <Hand pile={position.players[near].piles.hand} seat={near} />
        {/if}
      </div>
      <div class="tools">{@render tools?.()}</div>
    </div>
    <div class="over">{@render children?.()}</div>
  </div>
  <div class="cues" aria-hidden="true">
    {#each cues as cue (cue)}<CueView {cue} />{/each}
  </div>
</div>

<style>
  .stage {
    position: relative;
    height: 100%;
    overflow: clip;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .arena {
    display: grid;
    grid-template:
      'far-seat far-hand tools' var(--far-hand, minmax(2.9em, auto))
      'far-seat far-field far-field' minmax(0, 1fr)
      'middle middle middle' minmax(3.7em, auto)
      'near-seat near-field near-field' minmax(0, 1fr)
      'near-hand near-hand near-hand' var(--hand, 24vh) / 13.6em minmax(0, 1fr) auto;
    gap: 0.2em 0.6em;
    height: 100%;
    padding-inline: 0.6em;
  }
  .open {
    --far-hand: var(--hand, 24vh);
  }
  .margin {
    display: contents;
  }
  .seat {
    min-height: 0;
  }
  .seat.far {
    grid-area: far-seat;
    align-self: end;
  }
  .seat.near {
    grid-area: near-seat;
  }
  .field-side.far {
    grid-area: far-field;
  }
  .field-side.near {
    grid-area: near-field;
  }
  .field-side,
  .hand {
    touch-action: pinch-zoom;
  }
  .middle {
    z-index: 6;
    display: grid;
    grid-area: middle;
    grid-template-columns: 100%;
  }
  .tools {
    grid-area: tools;
  }
  .hand {
    min-width: 0;
    min-height: 0;
  }
  .hand.far {
    --fan-edge: end;
    --fan-bend: -1;
    grid-area: far-hand;
    contain: size;
  }
  .hand.near {
    z-index: 7;
    grid-area: near-hand;
  }
  .over {
    position: relative;
    z-index: 8;
    display: grid;
    grid-area: 1 / 1 / -1 / -1;
    grid-template: subgrid / subgrid;
    pointer-events: none;
  }
  .cues {
    position: absolute;
    inset: 0;
    z-index: 12;
    pointer-events: none;
  }
  @media (orientation: portrait) {
    .arena {
      grid-template:
        'tools' auto
        'far-hand' var(--far-hand, 0)
        'far-seat' auto
        'far-field' minmax(0, 1fr)
        'middle' minmax(var(--middle, 5.4em), auto)
        'near-field' minmax(0, 1fr)
        'near-seat' auto
        'near-hand' var(--hand, 17vh) / minmax(0, 1fr);
      gap: 2px;
      padding-inline: 3px;
    }
  }
  /* Height is scarce, so the hand stands beside the board. */
  @media (orientation: landscape) and (height < 520px) {
    .arena {
      grid-template:
        'far-seat far-field margin' minmax(0, 1fr)
        'middle middle margin' minmax(3.2em, auto)
        'near-seat near-field margin' minmax(0, 1fr) / 12em minmax(0, 1fr) 22%;
      gap: 2px 4px;
      padding: 2px max(3px, env(safe-area-inset-right)) 2px max(3px, env(safe-area-inset-left));
    }
    .seat.far {
      align-self: stretch;
    }
    .margin {
      display: flex;
      flex-direction: column;
      grid-area: margin;
    }
    .tools {
      order: -1;
    }
    .hand {
      flex: 1 1 0;
    }
  }
  @media (orientation: portrait), (height < 520px) {
    .arena:not(.open) .hand.far {
      display: none;
    }
  }
</style>
