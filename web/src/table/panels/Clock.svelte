<script lang="ts">
  import type { Clock } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';

  /** `arrived` is when the server's reading came, by `performance.now()`. */
  let { clock, arrived }: { clock: Clock; arrived: number } = $props();

  const URGENT = 15;
  let now = $state(performance.now());

  $effect(() => {
    const ticking = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(ticking);
  });

  const elapsed = $derived(Math.max(0, now - arrived) / 1000);
  const left = $derived(Math.max(0, Math.ceil(clock.seconds_left - elapsed)));
</script>

<span class={['clock', { urgent: left <= URGENT }]} role="timer" aria-label="{left} seconds left">
  <Icon name="hourglass" />{Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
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
  .urgent {
    color: #fff;
    background: #b3161f;
  }
</style>
