<!-- Both tutorials and the ways to the rules or, given a game, its tutorial. -->
<script lang="ts">
  import type { Game } from '../lobby/games';
  import Load from '../lobby/Load.svelte';
  import PageLayout from '../lobby/PageLayout.svelte';
  import { loadCardSet } from '../net/api';
  import Syllabus from './Syllabus.svelte';
  import { loadLessons } from './course';
  import Tutorial from './Tutorial.svelte';

  let { games, rules }: { games: Game[]; rules: string } = $props();

  const game = $derived(games.find((each) => each.rules === rules));

  const loadTutorial = ({ rules }: Game) =>
    Promise.all([loadLessons(rules), loadCardSet(`/api/lessons/${rules}/cards`)]);
</script>

{#if game}
  <Load load={() => loadTutorial(game)}>
    {#snippet children([lessons, cardSet])}<Tutorial {game} {lessons} {cardSet} />{/snippet}
  </Load>
{:else}
  <Load load={() => Promise.all(games.map(({ rules }) => loadLessons(rules)))}>
    {#snippet children(courses)}
      <PageLayout title="Learn">
        <header>
          <h1>Learn by playing</h1>
          <p>A coach takes you through each game at the real table, in about five minutes.</p>
        </header>
        <div class="courses">
          {#each games as game, index (game.rules)}<Syllabus
              {game}
              lessons={courses[index]}
            />{/each}
        </div>
      </PageLayout>
    {/snippet}
  </Load>
{/if}

<style>
  h1,
  p {
    margin: 0.3rem 0;
  }
  p {
    font-size: 1.15rem;
    color: var(--ink-dim);
  }
  .courses {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--gap);
  }
</style>
