<!-- A card, a player or a place: a button that glows as the guide says. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { inspectable, type Describe } from '../../cards/inspect.svelte';
  import type { Key } from '../keys';
  import Forecast from './Forecast.svelte';
  import { useBoard, type Glow } from './guide';

  interface Props {
    key: Key;
    label: string;
    describe?: Describe;
    children: Snippet;
  }

  let { key, label, describe = () => null, children }: Props = $props();
  const { guide, isPointed } = useBoard();

  const STATES: Record<Glow, string> = {
    ready: 'Ready.',
    bankable: 'Can be Banked.',
    picked: 'Selected.',
    target: 'Can be chosen.',
    victim: 'Can be attacked.',
    blocker: 'Can block.',
  };

  const glow = $derived(guide?.glow(key));
  const hinted = $derived(glow && guide?.hinted.includes(key));
  const advice = $derived(hinted && glow !== 'picked' && 'Suggested.');
  const forecast = $derived(guide?.forecast(key));
  const isChoice = $derived(glow === 'target' || glow === 'victim' || glow === 'blocker');
</script>

<button
  data-key={key}
  data-glow={glow}
  data-pointed={isPointed(key) ? '' : undefined}
  data-clear={isChoice || hinted || forecast ? 'must' : undefined}
  class={{ hinted, aimed: guide?.aim === key }}
  aria-label={[label, glow && STATES[glow], advice, forecast?.words].filter(Boolean).join(' ')}
  {@attach inspectable(describe)}
>
  {@render children()}
  {#if forecast}<Forecast {forecast} />{/if}
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    text-align: inherit;
    touch-action: var(--touch, none);
    background: none;
    border: 0;
    border-radius: var(--corner, 0.6em);
    outline-offset: 3px;
  }
</style>
