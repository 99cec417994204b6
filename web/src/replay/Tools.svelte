<!-- Whose view it is, and all that can be done with a replay but for moving through it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { follow } from '../net/router.svelte';
  import { sound } from '../sound/sound.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import type { View } from '../protocol';
  import type { Tab } from './Sidebar.svelte';

  interface Props {
    names: [string, string];
    view: View;
    look: (view: View) => void;
    tab: Tab | undefined;
    ontab: (tab: Tab) => void;
    open: (dialog: 'share' | 'play') => void;
    /** Notes. */
    children: Snippet;
  }

  let { names, view, look, tab, ontab, open, children }: Props = $props();

  const views = $derived<[View, string, string][]>([
    ['p1', names[0], `As ${names[0]}, player 1, saw it`],
    ['p2', names[1], `As ${names[1]}, player 2, saw it`],
    ['all', 'All cards', 'All cards'],
  ]);
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void, pressed?: boolean)}
  <button class="button quiet" aria-pressed={pressed} {onclick}>
    <Icon name={icon} /><small>{label}</small>
  </button>
{/snippet}

<header class={{ split: tab }}>
  <nav aria-label="Replay">
    <a class="button quiet" href="/history" onclick={follow}>
      <Icon name="open-book" /><small>History</small>
    </a>
    {@render tool('crossed-swords', 'Play on', () => open('play'))}
    {@render tool('share', 'Share', () => open('share'))}
    {@render tool(
      sound.muted ? 'speaker-off' : 'speaker',
      sound.muted ? 'Unmute' : 'Mute',
      () => (sound.muted = !sound.muted),
    )}
  </nav>
  <div class="views" role="group" aria-label="View">
    <Icon name="all-seeing-eye" />
    {#each views as [value, name, label] (value)}
      <button
        class="button"
        aria-label={label}
        title={label}
        aria-pressed={view === value}
        onclick={() => look(value)}
      >
        <bdi>{name}</bdi>
      </button>
    {/each}
  </div>
  <div class="notes">{@render children()}</div>
  <div class="tabs" role="group" aria-label="Beside the board">
    {@render tool('scroll-unfurled', 'Log', () => ontab('log'), tab === 'log')}
    {@render tool('light-bulb', 'Review', () => ontab('review'), tab === 'review')}
  </div>
</header>

<style>
  header {
    display: grid;
    grid-area: tools;
    grid-template: 'nav tabs' auto 'views views' auto 'notes notes' auto / 2fr 1fr;
    background: color-mix(in srgb, var(--panel) 55%, var(--ground));
  }
  nav,
  .views,
  .tabs {
    display: flex;
    align-items: center;
  }
  nav {
    grid-area: nav;
  }
  .tabs {
    grid-area: tabs;
  }
  .notes {
    grid-area: notes;
  }
  .views {
    grid-area: views;
    gap: 0.35em;
    padding: 0.2em 0.6em 0.4em;
  }
  .button {
    flex: 1;
    min-width: 0;
    min-height: 2.6em;
    padding: 0.3em 0.4em;
    white-space: nowrap;
  }
  .button.quiet {
    flex-direction: column;
    gap: 0.2em;
    padding-inline: 0;
  }
  small {
    font-size: 0.9em;
  }
  header :global(.icon) {
    font-size: 1.35em;
  }
  bdi {
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
  }
  .button[aria-pressed='true'] {
    color: var(--ink);
    background: color-mix(in srgb, var(--accent) 20%, var(--ground));
    border-color: var(--accent);
  }
  @media (orientation: portrait) {
    .split .views {
      display: none;
    }
  }
  @media (orientation: landscape) and (height >= 520px) {
    header {
      grid-template: 'nav' auto 'views' auto 'notes' auto 'tabs' auto / 100%;
      gap: 0.3em;
      padding-top: 0.3em;
      font-size: 1.1em;
      border-left: 1px solid var(--line);
    }
    .tabs .button {
      flex-direction: row;
      gap: 0.5em;
      font-size: 1.1em;
      border-width: 0 0 2px;
      border-radius: 0;
      outline-offset: -3px;
    }
  }
</style>
