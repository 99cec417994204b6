<!-- The board with everything that a live game puts around it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { provideGame } from '../game/context';
  import { themed } from '../game/theme';
  import Icon from '../ui/Icon.svelte';
  import Board from './board/Board.svelte';
  import Input from './input/Input.svelte';
  import type { Match } from './match.svelte';
  import Announcer from './panels/Announcer.svelte';
  import Choices from './panels/Choices.svelte';
  import Log from './panels/Log.svelte';
  import Mulligan from './panels/Mulligan.svelte';
  import Notice from './panels/Notice.svelte';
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

  let panel = $derived<Panel | undefined>(isOver && !coach ? 'result' : undefined);
  const open = (next: Panel) => (panel = next);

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
  {#if coach}<div class="coach">{@render coach(match)}</div>{/if}
  <main>
    <h1 class="visually-hidden">{scene.names.join(' against ')}</h1>
    <Board {scene} {position} cues={playback.cues} guide={controls} {notes}>
      {#snippet middle()}<PromptBar
          {match}
          onresult={coach ? undefined : () => open('result')}
        />{/snippet}
      {#if mulligan && scene.viewer !== null && !isOver}
        <Mulligan {match} {mulligan} seat={scene.viewer} />
      {/if}
      <Choices {match} />
      <Notice notice={match.notice} />
    </Board>
    <Announcer log={playback.log} prompt={playback.busy ? '' : match.prompt} />
  </main>
  <aside>
    <Toolbar {match} {open} />
    <div class="log"><Log lines={playback.log} /></div>
    {@render aside?.(match)}
    {#if table.watchers}
      <p class="watchers"><Icon name="all-seeing-eye" /> {table.watchers} watching</p>
    {/if}
  </aside>
  <Input {match} {open} />
</div>
<div {...themed(scene.game)}><Panels {match} isLesson={!!coach} bind:panel /></div>

<style>
  .table {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 'main aside' 100% / minmax(0, 1fr) auto;
    font-size: clamp(12px, min(1.85vh, 1.2vw), 24px);
    background: var(--ground);
  }
  /* The coach has room of its own, so that it never covers anything. */
  .coached {
    grid-template: 'coach aside' auto 'main aside' minmax(0, 1fr) / minmax(0, 1fr) auto;
  }
  .coach {
    display: grid;
    grid-area: coach;
  }
  main {
    position: relative;
    grid-area: main;
  }
  aside {
    --tools-direction: column;
    display: flex;
    flex-direction: column;
    grid-area: aside;
    background: color-mix(in srgb, var(--panel) 55%, var(--ground));
    border-left: 1px solid var(--line);
  }
  .log {
    --log-height: 100%;
    display: none;
    flex: 1;
    min-height: 0;
    border-top: 1px solid var(--line);
  }
  .watchers {
    margin: 0.5em;
    font-size: 0.85em;
    color: var(--ink-dim);
    text-align: center;
  }
  @media (orientation: landscape) and (width >= 1200px) {
    aside {
      --tools-direction: row;
      --log-tool: none;
      width: 14.5em;
    }
    .log {
      display: block;
    }
  }
  @media (orientation: portrait) {
    .table {
      grid-template: 'aside' auto 'main' minmax(0, 1fr) / 100%;
      font-size: clamp(11px, min(1.6vh, 3.4vw), 20px);
    }
    .coached {
      grid-template: 'aside' auto 'coach' auto 'main' minmax(0, 1fr) / 100%;
    }
    aside {
      --tools-direction: row;
      --tool-direction: row;
      display: grid;
      grid-template-columns: 1fr;
      grid-auto-flow: column;
      align-items: center;
      border: 0;
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    .coached {
      grid-template: 'main aside' auto 'main coach' minmax(0, 1fr) / minmax(0, 1fr) 14em;
    }
    .coached aside {
      --tools-direction: row;
    }
  }
</style>
