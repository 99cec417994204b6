<!-- Draws a position. It needs no connection, and without a guide it is only to be looked at. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { provideGame } from '../../game/context';
  import { themed } from '../../game/theme';
  import type { Position, Seat } from '../../protocol';
  import type { Cue } from '../playback/script';
  import { other } from '../position';
  import { nearSeat, whose, type Scene } from '../scene';
  import CueView from './CueView.svelte';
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
    /** A word or two beside each player's name. */
    notes?: (string | undefined)[];
    /** Whose hands lie face up from the deal on, as in a replay. */
    faceUp?: Seat[];
    /** Goes between the two sides. */
    middle?: Snippet;
    /** Goes over the board. */
    children?: Snippet;
  }

  let {
    scene,
    position,
    cues = [],
    guide,
    notes = [],
    faceUp = [],
    middle,
    children,
  }: Props = $props();
  provideGame(() => scene.game);
  // svelte-ignore state_referenced_locally (a board shows one game for life)
  provideBoard({ scene, guide });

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

<div class={['arena', { open: faceUp.includes(far) }]} {...themed(scene.game)}>
  <div class="hand far">
    {#if faceUp.includes(far)}
      <Hand pile={position.players[far].piles.hand} seat={far} />
    {:else}
      <HiddenHand pile={position.players[far].piles.hand} />
    {/if}
  </div>
  {@render side(far, 'far')}
  <div class="middle" data-field>{@render middle?.()}</div>
  {@render side(near, 'near')}
  <div class="hand near">
    {#if scene.viewer === null && !faceUp.includes(near)}
      <HiddenHand pile={position.players[near].piles.hand} />
    {:else if position.decision?.kind !== 'mulligan' || faceUp.includes(near)}
      <Hand pile={position.players[near].piles.hand} seat={near} />
    {/if}
  </div>
  <div class="over">{@render children?.()}</div>
  <div class="over cues" aria-hidden="true">
    {#each cues as cue (cue)}<CueView {cue} />{/each}
  </div>
</div>

<style>
  .arena {
    display: grid;
    grid-template:
      'far-seat far-hand' var(--far-hand, 2.6em)
      'far-seat far-field' minmax(0, 1fr)
      'far-seat middle' 1.9em
      'near-seat middle' 1.9em
      'near-seat near-field' minmax(0, 1fr)
      'near-seat near-hand' var(--hand, 23vh) / 13.6em minmax(0, 1fr);
    gap: 0 0.6em;
    height: 100%;
    padding-inline: 0.6em;
    overflow: clip;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .open {
    --far-hand: var(--hand, 23vh);
  }
  .seat {
    align-self: center;
  }
  .seat.far {
    grid-area: far-seat;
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
  .middle {
    z-index: 6;
    grid-area: middle;
    min-height: 0;
  }
  .hand {
    container-type: size;
  }
  .hand.far {
    --fan-edge: end;
    --fan-bend: -1;
    z-index: 1;
    grid-area: far-hand;
  }
  .hand.near {
    z-index: 7;
    grid-area: near-hand;
  }
  .over {
    position: relative;
    display: grid;
    grid-template-rows: subgrid;
    z-index: 8;
    grid-area: far-field / far-field / near-hand / near-hand;
    pointer-events: none;
  }
  .cues {
    z-index: 9;
  }
  @media (orientation: portrait) {
    .arena {
      --relics: 23%;
      --tallest-line: 100%;
      grid-template:
        'far-hand' var(--far-hand, 0)
        'far-seat' auto
        'far-field' minmax(0, 1fr)
        'middle' var(--middle, 6em)
        'near-field' minmax(0, 1fr)
        'near-seat' auto
        'near-hand' var(--hand, 16vh) / minmax(0, 1fr);
      gap: 0.2em;
      padding-inline: 0.3em;
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    .arena {
      --relics: 28%;
      --tallest-line: 100%;
      grid-template:
        'far-seat far-field' minmax(0, 1fr)
        'far-seat middle' 1.7em
        'near-seat middle' 1.7em
        'near-seat near-field' minmax(0, 1fr)
        'near-seat near-hand' 22vh / 16.8em minmax(0, 1fr);
    }
  }
  @media (orientation: portrait), (height < 520px) {
    :not(.open) > .hand.far {
      display: none;
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    .hand.far {
      display: none;
    }
  }
</style>
