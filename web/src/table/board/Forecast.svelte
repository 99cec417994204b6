<!-- What an attack on this would leave of it, and of the attacker. -->
<script lang="ts">
  import type { Preview } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';

  let { forecast }: { forecast: Preview } = $props();
</script>

{#snippet fate({ health, dies }: Preview['target'])}
  {#if dies}<Icon name="death-skull" />{:else}<span class="heart">♥</span>{health}{/if}
{/snippet}

<span class="forecast" aria-hidden="true">
  <span class={['target', { dies: forecast.target.dies }]}>{@render fate(forecast.target)}</span>
  <span class={['attacker', { dies: forecast.attacker.dies }]}>
    yours {@render fate(forecast.attacker)}
  </span>
</span>

<style>
  .forecast {
    position: absolute;
    top: 38%;
    left: 50%;
    z-index: 3;
    display: grid;
    overflow: hidden;
    font-weight: 700;
    line-height: 1.25;
    color: #fff;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
    border: 1px solid #ff5d55;
    border-radius: 0.5em;
    box-shadow: 0 0.2em 0.6em #000;
    translate: -50% -50%;
  }
  .forecast > span {
    padding: 0.05em 0.4em;
    background: #16070a;
  }
  .target {
    font-size: 1.35em;
  }
  .attacker {
    font-size: 0.8em;
  }
  .forecast > .dies {
    background: #a3161a;
  }
  .heart {
    margin-right: 0.12em;
    color: #ff8585;
  }
</style>
