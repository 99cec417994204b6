<!-- A player, as something to attack. -->
<script lang="ts">
  import { faceOf } from '../../cards/faces';
  import type { Player, Seat } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
  import { playerKey } from '../keys';
  import Art from './Art.svelte';
  import { useBoard } from './guide';
  import Pressable from './Pressable.svelte';

  let { player, seat }: { player: Player; seat: Seat } = $props();
  const { scene } = useBoard();

  const label = $derived(
    [
      `${scene.names[seat]}${seat === scene.viewer ? ' (you)' : ''}, ${player.health} health.`,
      ...player.granted,
    ].join(' '),
  );
</script>

<div class="hero" title={player.granted.join(' ') || undefined}>
  <Pressable key={playerKey(seat)} {label}>
    <span class="halo portrait" style:--left={Math.max(0, player.health / player.max_health)}>
      <span class="face">
        {#if player.paragon}
          <Art face={faceOf(scene.cardSet, player.paragon.name)} />
        {:else}
          <Icon name={seat ? 'wizard-face' : 'visored-helm'} />
        {/if}
      </span>
    </span>
    <span class="health">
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
    width: var(--hero);
  }
  .portrait {
    padding: 5%;
    background: conic-gradient(var(--side) calc(var(--left) * 1turn), #ffffff24 0);
    box-shadow: 0 0.3em 0.9em #000a;
  }
  .face {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    padding: 15%;
    font-size: calc(var(--hero) * 0.56);
    color: color-mix(in srgb, var(--side) 45%, white);
    background: radial-gradient(
      at 50% 25%,
      color-mix(in srgb, var(--side) 45%, black),
      var(--ground) 80%
    );
    border: 2px solid var(--ground);
    border-radius: 50%;
  }
  .health {
    position: absolute;
    right: -20%;
    bottom: -10%;
    display: grid;
    place-items: center;
    width: 54%;
  }
  .health > * {
    grid-area: 1 / 1;
  }
  .health svg {
    fill: #c4202f;
    stroke: #ffd9d4;
    stroke-width: 1;
  }
  b {
    margin-top: -0.15em;
    font-size: calc(var(--hero) * 0.3);
    line-height: 1;
    color: #fff;
  }
</style>
