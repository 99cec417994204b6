<script lang="ts">
  import { sound } from '../../sound/sound.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import type { Match } from '../match.svelte';
  import type { Panel } from './panel';

  let { match, open }: { match: Match; open: (panel: Panel) => void } = $props();

  const { table } = $derived(match.state);
  const isAgainstBot = $derived(table.seat !== null && table.players.some((each) => each?.bot));
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void, enabled = true)}
  <button class={['button quiet', icon]} aria-label={label} disabled={!enabled} {onclick}>
    <Icon name={icon} /><small>{label}</small>
  </button>
{/snippet}

<nav aria-label="Table">
  {#if isAgainstBot}
    {@render tool('light-bulb', 'Hint', () => match.request('hint'), match.canHint)}
    {@render tool(
      'backward-time',
      'Take back',
      () => match.request('take_back'),
      table.can_take_back,
    )}
  {/if}
  {@render tool('scroll-unfurled', 'Log', () => open('log'))}
  {@render tool(
    sound.muted ? 'speaker-off' : 'speaker',
    sound.muted ? 'Unmute' : 'Mute',
    () => (sound.muted = !sound.muted),
  )}
  {@render tool('hamburger-menu', 'Menu', () => open('menu'))}
</nav>

<style>
  nav {
    display: flex;
    flex-direction: var(--tools-direction, row);
  }
  button.button {
    flex: 1 1 auto;
    flex-direction: var(--tool-direction, column);
    gap: 0.2em;
    min-height: 2.9em;
    padding: 0.3em 0.2em;
    white-space: nowrap;
  }
  button.scroll-unfurled {
    display: var(--log-tool, inline-flex);
  }
  button :global(.icon) {
    font-size: 1.35em;
  }
</style>
