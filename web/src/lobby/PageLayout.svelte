<!-- What surrounds every page but the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { provideGame } from '../game/context';
  import type { GameDescription } from '../protocol';
  import { themed } from '../game/theme';
  import { follow } from '../net/router.svelte';
  import Backdrop from './Backdrop.svelte';
  import Credits from './Credits.svelte';
  import Sections from './Sections.svelte';
  import Title from './Title.svelte';

  interface Props {
    title: string;
    /** The game that the page is about, if it is about one. */
    game?: GameDescription;
    tools?: Snippet;
    children: Snippet;
  }

  let { title, game, tools, children }: Props = $props();
  provideGame(() => game);

  /** No page loads between our pages, so nothing else tells a screen reader of a new one. */
  function arrive(main: HTMLElement) {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }
</script>

<Title text={title} />

<div class="page" {...themed(game)}>
  <Backdrop theme={game?.look.theme} />
  <header>
    <a class="wordmark" href="/" onclick={follow}><img src="/favicon.svg" alt="" />Duellum</a>
    <Sections />
    <div class="tools">{@render tools?.()}</div>
  </header>
  <main tabindex="-1" aria-label={title} {@attach arrive}>{@render children()}</main>
  <Credits />
</div>

<style>
  .page {
    --gap: clamp(0.65rem, 1.4vw, 1rem);
    display: flex;
    flex-direction: column;
    max-width: 78rem;
    min-height: 100dvh;
    padding: 0 var(--gap);
    margin: auto;
  }
  header,
  .tools {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-width: 0;
  }
  header {
    flex-wrap: wrap;
    gap: 0 1rem;
    justify-content: space-between;
  }
  .wordmark {
    display: flex;
    gap: 0.3em;
    align-items: center;
    height: clamp(3.75rem, 8vh, 5rem);
    font: 700 clamp(1.15rem, 3vw, 1.9rem) / 1 var(--font-display);
    color: var(--ink);
    text-decoration: none;
    text-transform: uppercase;
    letter-spacing: 0.14em;
    text-shadow: 0 0 1.2em var(--accent);
  }
  img {
    width: 1.5em;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    outline: none;
  }
</style>
