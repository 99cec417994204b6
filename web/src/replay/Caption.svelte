<!-- Between the two sides: whose turn it is, and the latest move. -->
<script lang="ts">
  import { nearSeat, type Scene } from '../table/scene';
  import { caption } from './caption';
  import type { Replayer } from './replayer.svelte';

  let { replayer, scene }: { replayer: Replayer; scene: Scene } = $props();

  const { turn, active } = $derived(replayer.playback.position);
</script>

<div class={['bar', { far: active !== nearSeat(scene) }]}>
  <span class="whose">
    {#if turn}<small>Turn {turn}</small><b>{scene.names[active]}</b>{:else}<b>Mulligan</b>{/if}
  </span>
  <p role="status" data-caption>{caption(replayer.frames, replayer.at, scene.names)}</p>
</div>

<style>
  .bar {
    --side: var(--near);
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3fr minmax(0, 1fr);
    gap: 0.6em;
    align-items: center;
    height: 100%;
    padding-inline: 0.6em;
    overflow: hidden;
    background: linear-gradient(90deg, transparent, #000000a0 20% 80%, transparent);
  }
  .far {
    --side: var(--far);
  }
  .whose {
    display: grid;
    line-height: 1.15;
  }
  small {
    color: var(--ink-dim);
  }
  b {
    overflow: hidden;
    font-family: var(--font-display);
    font-size: 1.1em;
    color: var(--side);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    margin: 0;
    font-size: 1.2em;
    line-height: 1.05;
    text-align: center;
  }
  @media (orientation: portrait) {
    .bar {
      grid-template-columns: minmax(0, 1fr) 3fr;
    }
  }
</style>
