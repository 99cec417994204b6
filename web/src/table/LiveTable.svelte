<!-- The board with everything that a live game puts around it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { provideGame } from '../game/context';
  import { themed } from '../game/theme';
  import { recall, remember } from '../net/storage';
  import Icon from '../ui/Icon.svelte';
  import Board from './board/Board.svelte';
  import Input from './input/Input.svelte';
  import Log from './log/Log.svelte';
  import type { Match } from './match.svelte';
  import Announcer from './panels/Announcer.svelte';
  import Choices from './panels/Choices.svelte';
  import Mulligan from './panels/Mulligan.svelte';
  import type { Panel } from './panels/panel';
  import Panels from './panels/Panels.svelte';
  import PromptBar from './panels/PromptBar.svelte';
  import Toolbar from './panels/Toolbar.svelte';

  interface Props {
    match: Match;
    coach?: Snippet<[Match]>;
    aside?: Snippet<[Match]>;
  }

  let { match, coach, aside }: Props = $props();
  provideGame(() => match.scene.game);

  const { scene, position, playback, controls } = $derived(match);
  const { table, clock, mulligan, number } = $derived(match.state);
  const isOver = $derived(position.outcome !== null);

  const hasRoomForLog = new MediaQuery('(orientation: landscape) and (width >= 1200px)');
  let wantsLog = $state(recall('log') !== 'away');
  const isLogShown = $derived(hasRoomForLog.current ? wantsLog : undefined);

  let panel = $derived<Panel | undefined>(isOver && !coach ? 'result' : undefined);

  function open(next: Panel) {
    if (next === 'log' && hasRoomForLog.current) {
      wantsLog = !wantsLog;
      remember('log', wantsLog ? 'shown' : 'away');
    } else {
      panel = next;
    }
  }

  const notes = $derived(
    table.players.map((player, seat) => {
      if (player && !player.bot && !player.connected) return 'away';
      return clock?.strikes[seat] ? `${clock.strikes[seat]} of 3 timeouts` : undefined;
    }),
  );
</script>

<div
  class={['table', { coached: coach }]}
  {...themed(scene.game)}
  data-table
  data-number={number}
  data-turn={position.turn}
  data-over={isOver ? '' : undefined}
  data-asking={match.offers.length ? (position.decision?.kind ?? 'move') : undefined}
>
  {#if coach}<div class="coach" data-clear="must">{@render coach(match)}</div>{/if}
  <main>
    <h1 class="visually-hidden">{scene.names.join(' against ')}</h1>
    {const isDealing = $derived(mulligan !== null && scene.viewer !== null && !isOver)}
    <Board
      {scene}
      {position}
      cues={playback.cues}
      guide={controls}
      pointed={match.notice?.pointed}
      {notes}
    >
      {#snippet tools()}
        <div class="tools">
          {#if table.watchers}
            <p class="watchers"><Icon name="all-seeing-eye" /> {table.watchers} watching</p>
          {/if}
          {@render aside?.(match)}
          <Toolbar {match} {open} {isLogShown} />
        </div>
      {/snippet}
      {#snippet middle()}
        {#if !isDealing}
          <PromptBar {match} onresult={coach ? undefined : () => open('result')} />
        {/if}
      {/snippet}
      {#if isDealing && mulligan && scene.viewer !== null}
        <Mulligan {match} {mulligan} seat={scene.viewer} />
      {/if}
      <Choices {match} />
    </Board>
    <Announcer log={playback.log} prompt={playback.busy ? '' : match.prompt} />
  </main>
  {#if isLogShown}<aside><Log {match} /></aside>{/if}
  <Input {match} {open} />
</div>
<div {...themed(scene.game)}><Panels {match} isLesson={!!coach} bind:panel /></div>

<style>
  .table {
    position: fixed;
    inset: var(--notices, 0) 0 0;
    display: grid;
    grid-template: 'coach aside' auto 'main aside' minmax(0, 1fr) / minmax(0, 1fr) auto;
    font-size: clamp(12px, min(1.85vh, 1.2vw), 24px);
    background: var(--ground);
  }
  /* The coach has room of its own, so that it never covers anything. */
  .coach {
    display: grid;
    grid-area: coach;
  }
  main {
    position: relative;
    grid-area: main;
  }
  .tools {
    display: flex;
    flex-wrap: wrap-reverse;
    align-items: center;
    justify-content: center;
  }
  aside {
    --log-height: 100%;
    grid-area: aside;
    width: 14.5em;
    background: color-mix(in srgb, var(--panel) 55%, var(--ground));
    border-left: 1px solid var(--line);
  }
  .watchers {
    margin: 0 0.5em;
    font-size: 0.9em;
    color: var(--ink-dim);
  }
  @media (orientation: portrait) {
    .table {
      font-size: clamp(11px, min(1.7vh, 3.15vw), 20px);
    }
  }
</style>
