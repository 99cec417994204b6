<!-- A game's lessons, one after another, on the real table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../lobby/games';
  import Load from '../lobby/Load.svelte';
  import Title from '../lobby/Title.svelte';
  import { navigate } from '../net/router.svelte';
  import type { CardSet, LessonInfo } from '../protocol';
  import Table from '../table/Table.svelte';
  import Coach from './Coach.svelte';
  import { lessonDue, lessonPath, markFinished } from './course';
  import { LessonConnection } from './lesson-connection.svelte';
  import PlayBot from './PlayBot.svelte';

  let { game, lessons, cardSet }: { game: Game; lessons: LessonInfo[]; cardSet: CardSet } =
    $props();

  const asked = new URLSearchParams(location.search).get('lesson');
  let lesson = $state.raw(
    untrack(
      () => lessons.find(({ id }) => id === asked) ?? lessonDue(game.rules, lessons) ?? lessons[0],
    ),
  );
  const number = $derived(lessons.indexOf(lesson) + 1);
  const following = $derived(lessons.at(number));

  $effect(() => navigate(lessonPath(game.rules, lesson), { replace: true }));

  function goOn() {
    if (following) lesson = following;
    else navigate('/learn');
  }
</script>

<Title text="{lesson.name} · Learn {game.title}" />

{#key lesson}
  <Load load={() => LessonConnection.open(`/api/lessons/${game.rules}/${lesson.id}`)}>
    {#snippet children(connection)}
      <Table {connection} game={connection.description} {cardSet}>
        {#snippet coach(match)}
          <Coach
            {match}
            {connection}
            title="{number} of {lessons.length} · {lesson.name}"
            ondone={() => markFinished(game.rules, lesson)}
            onearlier={number > 1 ? () => (lesson = lessons[number - 2]) : undefined}
            onskip={goOn}
          >
            {#if following}
              <button class="button primary" data-stop onclick={goOn}>Next lesson</button>
            {:else}
              <PlayBot {game} primary />
            {/if}
          </Coach>
        {/snippet}
      </Table>
    {/snippet}
  </Load>
{/key}
