<!-- What a fight would leave of this card or player, and of the attacker. -->
<script lang="ts">
  import type { Preview } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
  import type { Forecast } from './guide';

  let { forecast }: { forecast: Forecast } = $props();
</script>

{#snippet fate({ health, dies }: Preview['target'])}
  {#if dies}<Icon name="death-skull" />{:else}<span class="heart">♥</span>{health}{/if}
{/snippet}

<span class="forecast" aria-hidden="true" data-legible data-forecast>
  <span class={['target', { dies: forecast.target.dies }]}>{@render fate(forecast.target)}</span>
  {#if forecast.isAttackerHurt}
    <span class={['attacker', { dies: forecast.attacker.dies }]}>
      {forecast.isOwnAttack ? 'yours' : 'foe'}
      {@render fate(forecast.attacker)}
    </span>
  {/if}
</span>

<style>
  .forecast {
    position: absolute;
    top: var(--forecast-top, -3px);
    left: var(--forecast-left, 50%);
    z-index: 3;
    display: grid;
    overflow: hidden;
    font: 700 1em/1.1 var(--font-numbers);
    color: #fff;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
    border: 1px solid var(--glow, #ff5d55);
    border-radius: 0.4em;
    box-shadow: 0 0.15em 0.4em #000;
    translate: -50% 0;
  }
  .forecast > span {
    padding: 0 0.2em 1px;
    background: #16070a;
  }
  .target {
    font-size: 1.25em;
  }
  .attacker {
    font-size: 0.85em;
  }
  .forecast > .dies {
    background: #a3161a;
  }
  .heart {
    margin-right: 0.08em;
    color: #ff8585;
  }
</style>
