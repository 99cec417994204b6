<script lang="ts">
  import type { Clock } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    clock: Clock;
    /** When the server's reading came, by `performance.now()`. */
    arrived: number;
    /** Time does not run while the server is down, so without it the clock stands still. */
    isLive: boolean;
  }

  let { clock, arrived, isLive }: Props = $props();

  const URGENT = 15;
  let now = $state(performance.now());

  $effect(() => {
    if (!isLive) return;
    const ticking = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(ticking);
  });

  const elapsed = $derived(Math.max(0, now - arrived) / 1000);
  const left = $derived(Math.max(0, Math.ceil(clock.seconds_left - elapsed)));
</script>

<span
  class={['clock', { urgent: isLive && left <= URGENT, stopped: !isLive }]}
  role="timer"
  aria-label="{left} seconds left{isLive ? '' : ' when the server last answered'}"
>
  <Icon name={isLive ? 'hourglass' : 'unplugged'} />{Math.floor(left / 60)}:{String(
    left % 60,
  ).padStart(2, '0')}
</span>

<style>
  .clock {
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.15em 0.4em;
    font-weight: 700;
    font-variant-numeric: tabular-nums lining-nums;
    border-radius: var(--radius);
  }
  .stopped {
    color: var(--ink-dim);
  }
  .urgent {
    color: #fff;
    background: #b3161f;
  }
</style>
