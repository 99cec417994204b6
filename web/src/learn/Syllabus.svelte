<!-- One game's lessons, with those that are finished ticked. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { provideGame } from '../game/context';
  import { themed } from '../game/theme';
  import { highlights } from '../lobby/decks';
  import type { Game } from '../lobby/games';
  import { follow } from '../net/router.svelte';
  import Icon from '../ui/Icon.svelte';
  import { isFinished, lessonDue, lessonPath } from './course';
  import PlayBot from './PlayBot.svelte';
  import type { LessonInfo } from '../protocol';

  let { game, lessons }: { game: Game; lessons: LessonInfo[] } = $props();
  provideGame(() => game);

  const { rules, title, blurb } = $derived(game);
  const due = $derived(lessonDue(rules, lessons));
  const hasBegun = $derived(lessons.some((lesson) => isFinished(rules, lesson)));
</script>

<section class="panel" {...themed(game)} aria-label={title}>
  <h2>{title}</h2>
  <p>{blurb}</p>
  <div class="body">
    <ol>
      {#each lessons as lesson, index (lesson.id)}
        {const finished = $derived(isFinished(rules, lesson))}
        <li>
          <a href={lessonPath(rules, lesson)} onclick={follow}>
            <span class={['mark', { finished }]} aria-hidden="true">
              {#if finished}<Icon name="check-mark" />{:else}{index + 1}{/if}
            </span>
            {lesson.name}
            {#if finished}<span class="visually-hidden">(finished)</span>{/if}
          </a>
        </li>
      {/each}
    </ol>
    <div class="fan">
      {#each highlights(game.decks[0], game.cardSet).slice(0, 2) as face (face.name)}
        <div><Card {face} /></div>
      {/each}
    </div>
  </div>
  <div class="actions">
    {#if due}
      <a class="button primary" href={lessonPath(rules, due)} onclick={follow}>
        {hasBegun ? 'Carry on' : `Learn ${title}`}
      </a>
    {/if}
    <PlayBot {game} primary={!due} />
    <a class="button" href="/rules/{rules}" onclick={follow}><Icon name="open-book" />Rules</a>
  </div>
</section>

<style>
  section {
    padding: clamp(1rem, 2.5vw, 1.75rem);
    overflow: hidden;
  }
  h2 {
    margin: 0;
    font-size: 2rem;
  }
  p {
    margin: 0.2rem 0 0;
    font-size: 1.1rem;
    color: var(--ink-dim);
  }
  .body {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    margin-block: 1rem;
  }
  ol {
    padding: 0;
    margin: 0;
    list-style: none;
  }
  li a {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    min-height: 2.75rem;
    font-size: 1.15rem;
    color: inherit;
    text-decoration: none;
  }
  li a:hover {
    color: var(--accent);
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    font-size: 1rem;
    font-weight: 700;
    color: var(--accent);
    border: 2px solid var(--line);
    border-radius: 50%;
  }
  .finished {
    color: var(--ground);
    background: var(--good);
    border-color: var(--good);
  }
  .fan {
    display: flex;
    flex-direction: row-reverse;
    padding-inline: 8% 4%;
  }
  .fan div {
    z-index: 1;
    flex: 0 0 62%;
    rotate: 7deg;
  }
  .fan div + div {
    z-index: 0;
    margin-right: -26%;
    rotate: -8deg;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .actions :global(.primary) {
    flex: 1 1 10rem;
  }
</style>
