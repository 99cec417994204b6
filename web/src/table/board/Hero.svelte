<!-- A player, as something to attack. -->
<script lang="ts">
  import { faceOf } from '../../cards/faces';
  import type { Player, Seat } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
  import { playerKey } from '../keys';
  import Art from './Art.svelte';
  import { useBoard } from './guide';
  import Pressable from './Pressable.svelte';

  let { player, seat, hasFallen }: { player: Player; seat: Seat; hasFallen: boolean } = $props();
  const { scene } = useBoard();

  const DANGER = 0.25;
  const left = $derived(Math.max(0, player.health / player.max_health));
  const label = $derived(
    [
      `${scene.names[seat]}${seat === scene.viewer ? ' (you)' : ''}, ${player.health} health.`,
      ...player.granted,
    ].join(' '),
  );
</script>

<div
  class={['hero', { low: left <= DANGER, fallen: hasFallen }]}
  title={player.granted.join(' ') || undefined}
>
  <Pressable key={playerKey(seat)} {label}>
    <span class="halo portrait" style:--left={left}>
      <span class="face">
        {#if player.paragon}
          <Art face={faceOf(scene.cardSet, player.paragon.name)} />
        {:else}
          <Icon name={seat ? 'wizard-face' : 'visored-helm'} />
        {/if}
      </span>
    </span>
    <span class="health" data-legible>
      <svg viewBox="0 0 24 22" aria-hidden="true">
        <path d="M12 21C5 15.5 1 12 1 7a5.8 5.8 0 0 1 11-2.4A5.8 5.8 0 0 1 23 7c0 5-4 8.5-11 14z" />
      </svg>
      <b>{player.health}</b>
    </span>
  </Pressable>
</div>

<style>
  .hero {
    --corner: 50%;
    --heart: max(2.7em, var(--hero) * 0.56);
    --forecast-left: calc(var(--hero) * 0.42);
    --forecast-top: 12%;
    width: calc(var(--hero) + var(--heart) * 0.62);
    height: var(--hero);
  }
  .portrait {
    width: var(--hero);
    padding: calc(var(--hero) * 0.055);
    background: conic-gradient(var(--side) calc(var(--left) * 1turn), #ffffff24 0);
    box-shadow: 0 0.2em 0.6em #000a;
  }
  .face {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    padding: 15%;
    font-size: calc(var(--hero) * 0.54);
    color: color-mix(in srgb, var(--side) 45%, white);
    background: radial-gradient(
      at 50% 25%,
      color-mix(in srgb, var(--side) 50%, black),
      var(--ground) 85%
    );
    border: 2px solid var(--ground);
    border-radius: 50%;
  }
  .fallen .portrait {
    filter: grayscale(1) brightness(0.45);
  }
  .health {
    position: absolute;
    right: 0;
    bottom: -2%;
    z-index: 4;
    display: grid;
    place-items: center;
    width: var(--heart);
  }
  .health > * {
    grid-area: 1 / 1;
  }
  .health svg {
    overflow: visible;
    fill: #c4202f;
    stroke: #ffd9d4;
    stroke-width: 1;
  }
  .low:not(.fallen) .health {
    filter: drop-shadow(0 0 0.4em #ff3b30);
    animation: beat 1.1s 6;
  }
  b {
    z-index: 1;
    margin-top: -0.15em;
    font: 700 calc(var(--heart) * 0.56) / 1 var(--font-numbers);
    color: #fff;
  }
  @keyframes beat {
    12%,
    36% {
      scale: 1.16;
    }
    24%,
    55% {
      scale: 1;
    }
  }
</style>
