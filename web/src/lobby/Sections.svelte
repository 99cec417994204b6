<!-- The links to each part of the site. -->
<script lang="ts">
  import { follow, type Route, routeOf, router } from '../net/router.svelte';

  const SECTIONS: { label: string; href: string; pages: Route['page'][] }[] = [
    { label: 'Play', href: '/', pages: ['lobby'] },
    { label: 'Decks', href: '/decks', pages: ['decks'] },
    { label: 'Workshop', href: '/workshop', pages: ['workshop'] },
    { label: 'History', href: '/history', pages: ['history'] },
    { label: 'Learn', href: '/learn', pages: ['learn', 'rules'] },
  ];

  const { page } = $derived(routeOf(router.path));
</script>

<nav aria-label="Sections">
  {#each SECTIONS as { label, href, pages } (href)}
    <a {href} onclick={follow} aria-current={pages.includes(page) ? 'page' : undefined}>{label}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    margin-right: auto;
  }
  a {
    flex: auto;
    padding: 0.8em 0.9em;
    font: 700 1rem/1.1 var(--font-display);
    color: var(--ink-dim);
    text-align: center;
    text-decoration: none;
    border-bottom: 2px solid transparent;
  }
  a:hover,
  [aria-current] {
    color: var(--ink);
  }
  [aria-current] {
    border-color: var(--accent);
  }
  @media (width < 64rem) {
    nav {
      order: 1;
      width: 100%;
      margin-bottom: var(--gap);
    }
    a {
      padding-inline: 0.2em;
      font-size: 0.9rem;
    }
  }
</style>
