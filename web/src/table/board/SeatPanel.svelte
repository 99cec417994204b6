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
  <div class="hero"><Hero {player} {seat} /></div>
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
    --hero: 5.4em;
    --paragon: 5em;
    display: grid;
    grid-template:
      'name name' auto
      'hero paragon' auto
      'energy energy' auto
      'piles piles' auto / minmax(0, 1fr) auto;
    gap: 0.65em 0;
    align-items: center;
    padding: 0.75em;
    background:
      linear-gradient(color-mix(in srgb, var(--side) 10%, transparent), transparent),
      color-mix(in srgb, var(--panel) 88%, transparent);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.6);
    transition: box-shadow 0.4s;
  }
  .far {
    --side: var(--far);
  }
  .active {
    border-color: var(--side);
    box-shadow: 0 0 1.4em color-mix(in srgb, var(--side) 35%, transparent);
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
  @media (orientation: landscape) and (height >= 520px) {
    .alone {
      --hero: 7em;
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
      --hero: 3.7em;
      --paragon: 2.8em;
      --piles-wrap: nowrap;
      --pile: auto;
      --pile-padding: 0.55em 0.2em;
      --pip: 0.7em;
      grid-template:
        'hero name paragon piles' auto
        'hero energy paragon piles' auto / 4.3em minmax(0, 1fr) auto auto;
      gap: 0 0.4em;
      padding: 0.3em 0.4em;
    }
    h2 {
      font-size: 0.95em;
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    section {
      --hero: 3.9em;
      --paragon: 3em;
      --pip: 0.7em;
      --piles-wrap: nowrap;
      --pile: auto;
      grid-template:
        'name name name' auto
        'hero energy paragon' auto
        'piles piles piles' auto / 4.5em minmax(0, 1fr) auto;
      gap: 0.4em;
      padding: 0.5em;
    }
  }
</style>
