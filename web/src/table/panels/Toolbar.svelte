<script lang="ts">
  import { sound } from '../../sound/sound.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import type { Match } from '../match.svelte';
  import type { Panel } from './panel';

  interface Props {
    match: Match;
    open: (panel: Panel) => void;
    /** Whether the log is shown, where it has room beside the table. */
    isLogShown?: boolean;
  }

  let { match, open, isLogShown }: Props = $props();

  const DOUBLE_CLICK_MS = 500;
  let lastTakeBack = -Infinity;

  function takeBack({ timeStamp }: MouseEvent) {
    if (timeStamp - lastTakeBack < DOUBLE_CLICK_MS) return;
    lastTakeBack = timeStamp;
    match.request('take_back');
  }

  const { table } = $derived(match.state);
  const isAgainstBot = $derived(table.seat !== null && table.players.some((each) => each?.bot));
</script>

{#snippet tool(
  icon: IconName,
  label: string,
  onclick: (event: MouseEvent) => void,
  enabled = true,
  pressed?: boolean,
)}
  <button
    class="button quiet"
    aria-label={label}
    aria-pressed={pressed}
    disabled={!enabled}
    {onclick}
  >
    <Icon name={icon} /><small>{label}</small>
  </button>
{/snippet}

<nav aria-label="Table">
  {#if isAgainstBot}
    {@render tool('light-bulb', 'Hint', () => match.request('hint'), match.canHint)}
    {@render tool('backward-time', 'Take back', takeBack, table.can_take_back)}
  {/if}
  {@render tool('scroll-unfurled', 'Log', () => open('log'), true, isLogShown)}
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
    flex: 1 1 auto;
  }
  button.button {
    flex: 1 1 auto;
    gap: 0.3em;
    min-height: 2.8em;
    padding: 0 0.6em;
    white-space: nowrap;
  }
  button[aria-pressed='true'] {
    color: var(--accent);
  }
  button :global(.icon) {
    font-size: 1.3em;
  }
  small {
    font-size: 0.92em;
  }
  @media (orientation: landscape) and (height < 520px) {
    button.button {
      flex-direction: column;
      gap: 0.1em;
      padding: 0;
    }
    small {
      font-size: 0.85em;
    }
  }
</style>
