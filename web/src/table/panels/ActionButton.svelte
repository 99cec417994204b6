<!-- A key that is no card, player or place. -->
<script lang="ts">
  import type { Offer } from '../../protocol';
  import { NO, type Key } from '../keys';
  import type { Match } from '../match.svelte';
  import { actionLabel } from '../moves/wording';

  let { match, key, offer }: { match: Match; key: Key; offer: Offer } = $props();

  const label = $derived(actionLabel(key, offer, match.position.decision));
  const isSentence = $derived(offer.number !== undefined);
</script>

<button
  class={[
    'button',
    {
      primary: key !== NO && offer.kind !== 'bank' && !isSentence,
      sentence: isSentence,
      hinted: match.controls.hinted.includes(key),
    },
  ]}
  data-key={key}
  data-glow="target"
  title={isSentence ? label : undefined}
>
  <span>{label}</span>
</button>

<style>
  button {
    touch-action: none;
  }
  .sentence {
    flex: 0 1 auto;
    min-width: 0;
    border-color: var(--accent);
  }
  .sentence span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, none);
    line-clamp: var(--lines, none);
    font-size: 0.92em;
  }
</style>
