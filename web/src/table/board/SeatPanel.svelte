<!-- All that a player has off the field, but for the hand. -->
<script lang="ts">
  import type { Position, Seat } from '../../protocol';
  import { nearSeat } from '../scene';
  import Energy from './Energy.svelte';
  import { useBoard } from './guide';
  import Hero from './Hero.svelte';
  import Paragon from './Paragon.svelte';
  import Piles from './Piles.svelte';

  let { position, seat, note }: { position: Position; seat: Seat; note?: string } = $props();
  const { scene } = useBoard();

  const player = $derived(position.players[seat]);
</script>

<section
  class={{
    far: seat !== nearSeat(scene),
    active: position.turn > 0 && position.active === seat && !position.outcome,
    alone: !player.paragon,
  }}
  aria-label="{scene.names[seat]}, player {seat + 1}"
>
  <div class="hero">
    <Hero {player} {seat} hasFallen={position.outcome !== null && player.health <= 0} />
  </div>
  <h2>
    {scene.names[seat]}
    {#if note}<small>{note}</small>{/if}
  </h2>
  <div class="energy"><Energy {player} /></div>
  {#if player.paragon}<Paragon paragon={player.paragon} {seat} />{/if}
  <Piles {player} {seat} />
</section>

<style>
  section {
    --side: var(--near);
    --hero: 4.7em;
    --paragon: 5.4em;
    --paragon-height: 6.2em;
    display: grid;
    grid-template:
      'name name' auto
      'hero paragon' auto
      'energy energy' auto
      'piles piles' auto / minmax(0, 1fr) auto;
    gap: 0.4em 0;
    align-content: space-between;
    align-items: center;
    height: 100%;
    max-height: 19em;
    padding: 0.5em 0.6em;
    background:
      radial-gradient(
        90% 70% at 30% 30%,
        color-mix(in srgb, var(--side) 16%, transparent),
        transparent
      ),
      color-mix(in srgb, var(--panel) 80%, transparent);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.6);
    transition: box-shadow 0.4s;
  }
  .far {
    --side: var(--far);
  }
  .active {
    border-color: var(--side);
    box-shadow: 0 0 1.2em color-mix(in srgb, var(--side) 35%, transparent);
  }
  .hero {
    grid-area: hero;
  }
  .energy {
    grid-area: energy;
  }
  h2 {
    grid-area: name;
    margin: 0;
    overflow: hidden;
    font-size: 1.1em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    font: 700 0.8em var(--font-body);
    color: var(--bad);
  }
  @media (orientation: landscape) {
    .alone {
      --hero: 6.4em;
    }
    .alone .hero {
      justify-self: center;
    }
    h2 {
      text-align: center;
    }
  }
  @media (orientation: portrait) {
    section {
      --hero: 3.6em;
      --paragon: 5.4em;
      --paragon-height: 3.9em;
      --pip: 0.6em;
      grid-template:
        'hero name paragon piles' auto
        'hero energy paragon piles' auto / auto minmax(0, 1fr) auto auto;
      gap: 0 0.35em;
      align-content: center;
      padding: 2px 3px;
    }
    h2 {
      font-size: 0.95em;
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    section {
      --hero: 3.6em;
      --paragon: 5.4em;
      --paragon-height: 4.8em;
      --pip: 0.6em;
      gap: 2px 0;
      padding: 3px;
    }
    .alone {
      --hero: 4.6em;
    }
    h2 {
      font-size: 1em;
    }
  }
</style>
