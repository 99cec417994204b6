<!-- One game in a list. All of it is a link to the replay, but for the button at its end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FinishedGame, GameDescription, OpenedRecord } from '../protocol';
  import { themed } from '../game/theme';
  import { follow } from '../net/router.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';

  interface Props {
    game: GameDescription;
    listed: FinishedGame | OpenedRecord;
    href: string;
    icon: IconName;
    tone?: 'won' | 'lost' | 'drawn';
    title: Snippet;
    facts: Snippet;
    children: Snippet;
  }

  let { game, listed, href, icon, tone, title, facts, children }: Props = $props();

  const { turns, date } = $derived(listed);
  const when = $derived(
    new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  );
</script>

<li class={tone} {...themed(game)}>
  <a {href} onclick={follow}>
    <Icon name={icon} />
    <b>{@render title()}</b>
    <span>
      {@render facts()} · {turns}&nbsp;{turns === 1 ? 'turn' : 'turns'}
      <time datetime={date}>{when}</time>
    </span>
  </a>
  {@render children()}
</li>

<style>
  li {
    --tone: var(--accent);
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-right: 0.6rem;
    background:
      linear-gradient(90deg, color-mix(in srgb, var(--tone) 14%, transparent), transparent 40%),
      var(--ground);
    border: 1px solid var(--line);
    border-radius: 0.4rem;
  }
  li:has(> a:first-child:hover) {
    border-color: var(--accent);
  }
  .won {
    --tone: #ffd56b;
  }
  .lost {
    --tone: var(--bad);
  }
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.75rem;
    align-items: center;
    padding: 0.6rem 0.75rem;
    color: var(--ink);
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a :global(.icon) {
    grid-row: span 2;
    font-size: 2.2rem;
    color: var(--tone);
  }
  b {
    font-size: 1.1rem;
  }
  span {
    color: var(--ink-dim);
  }
  time {
    display: block;
    font-size: 0.9rem;
  }
</style>
