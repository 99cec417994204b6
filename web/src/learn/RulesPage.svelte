<script lang="ts">
  import { onMount, tick } from 'svelte';
  import books from 'virtual:rulebooks';
  import { withArticle } from '../game/english';
  import { hasRole } from '../game/lookup';
  import type { Game } from '../lobby/games';
  import PageLayout from '../lobby/PageLayout.svelte';
  import { follow } from '../net/router.svelte';
  import Anatomy from './Anatomy.svelte';
  import Chapters from './Chapters.svelte';
  import Glossary from './Glossary.svelte';
  import InShort from './InShort.svelte';
  import { keywordsOf } from './keywords';
  import { anchorOf, matches, searched, type Chapter } from './rulebook';
  import { topicNamed } from './topics';

  let { games, game }: { games: Game[]; game: Game } = $props();

  let query = $state('');

  const isGlossary = ({ title }: Chapter) => title === 'Keywords';
  const written = $derived(
    Object.entries(game.rules_text).map(([title, text]) => ({
      title,
      entries: [{ labels: [], text }],
    })),
  );
  const book = $derived((game.has_lessons && books[game.rules]) || written);
  const glossary = $derived(keywordsOf(game, book.find(isGlossary)?.entries ?? []));
  const keywords = $derived(
    glossary.filter((it) => matches(query, it.name, it.meaning, it.ruling)),
  );
  const own = $derived(searched(book, query).filter((chapter) => !isGlossary(chapter)));
  const common = $derived(searched(books.common ?? [], query));
  const found = $derived(keywords.length + [...own, ...common].flatMap((it) => it.entries).length);
  const isSearching = $derived(query.trim() !== '');
  const sections = $derived(
    [
      { title: 'In short', body: inShort, isShown: !isSearching },
      { title: 'Reading a card', body: anatomy, isShown: !isSearching },
      { title: 'Keywords', body: keywordList, isShown: keywords.length > 0 },
      { title: 'Full rules', body: fullRules, isShown: own.length > 0 },
      { title: 'Fine print', body: finePrint, isShown: common.length > 0 },
    ].filter(({ isShown }) => isShown),
  );

  /** The browser cannot: it looks before the page is drawn, and a search may hide the place. */
  async function seek() {
    const anchor = location.hash.slice(1).toLowerCase();
    const isOnTopic = (rule: Element) => topicNamed(anchor)?.pattern.test(rule.textContent);
    const find = () =>
      document.getElementById(anchor) ??
      [...document.querySelectorAll('.rule p')].find(isOnTopic)?.parentElement;
    if (!location.hash) return;
    if (!find()) query = '';
    await Promise.all([tick(), document.fonts.ready]);
    document.querySelector('.sought')?.classList.remove('sought');
    find()?.classList.add('sought');
    find()?.scrollIntoView();
    if (!find() && topicNamed(anchor)) query = anchor.replaceAll('-', ' ');
  }

  onMount(seek);
</script>

<svelte:window onhashchange={seek} />

{#snippet inShort()}<InShort {game} />{/snippet}
{#snippet anatomy()}<Anatomy {game} />{/snippet}
{#snippet keywordList()}<Glossary {game} {keywords} />{/snippet}
{#snippet fullRules()}
  <p class="aside">Whoever hosts a game may change the numbers with house rules.</p>
  <Chapters chapters={own} />
{/snippet}
{#snippet finePrint()}
  <p class="aside">
    These hold in every game. A “fighter” is {withArticle(game.words.unit)}{hasRole(game, 'paragon')
      ? ` or a played ${game.words.paragon}`
      : ''}.
  </p>
  <Chapters chapters={common} />
{/snippet}

<PageLayout title="The rules of {game.title}" {game}>
  <header>
    <h1>The rules of {game.title}</h1>
    {#if game.has_lessons}
      <a class="button primary" href="/learn/{game.rules}" onclick={follow}>Learn by playing</a>
    {/if}
    {#each games.filter((other) => other !== game) as { rules, title } (rules)}
      <a class="button" href="/rules/{rules}" onclick={follow}>The rules of {title}</a>
    {/each}
  </header>
  <div class="book">
    <nav class="panel" aria-label="Contents">
      <input
        class="field"
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        bind:value={query}
      />
      {#each sections as { title } (title)}
        <a class="button quiet" href="#{anchorOf(title)}">{title}</a>
      {/each}
      <a class="button quiet" href="/print/all?rules={game.rules}" onclick={follow}>
        Print the cards
      </a>
    </nav>
    <div class="sections">
      <p role="status" class={{ 'visually-hidden': !isSearching }}>
        {#if isSearching}{found || 'Nothing'} found for “{query}”.{/if}
      </p>
      {#each sections as { title, body } (title)}
        <section class="panel" id={anchorOf(title)}>
          <h2>{title}</h2>
          {@render body()}
        </section>
      {/each}
    </div>
  </div>
</PageLayout>

<style>
  header,
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    align-items: center;
  }
  h1 {
    margin: 0.3rem auto 0.3rem 0;
  }
  .book,
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-items: start;
  }
  nav {
    gap: 0;
    padding: 0.5rem;
  }
  section {
    padding: clamp(0.8rem, 2.5vw, 1.75rem);
  }
  h2 {
    margin: 0 0 1rem;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .aside {
    color: var(--ink-dim);
  }
  @media (width >= 56rem) {
    .book {
      grid-template-columns: 13rem minmax(0, 1fr);
    }
    nav {
      position: sticky;
      top: 1rem;
    }
    nav .button {
      justify-content: start;
      width: 100%;
    }
  }
</style>
