<!-- A notice's words and, for a refusal, the way to its rule. -->
<script lang="ts">
  import { anchorOf } from '../../learn/rulebook';
  import type { Match } from '../match.svelte';

  let { match }: { match: Match } = $props();

  const { notice, scene } = $derived(match);
</script>

{notice?.text}
{#if notice?.rule}
  <a href="/rules/{scene.game.rules}#{anchorOf(notice.rule)}" target="_blank">See the rule</a>
{/if}

<style>
  a {
    margin-left: 0.4em;
    font-weight: 500;
    color: inherit;
    white-space: nowrap;
    pointer-events: auto;
  }
</style>
