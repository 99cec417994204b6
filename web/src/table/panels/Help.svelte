<script lang="ts">
  import type { GameDescription } from '../../protocol';
  import { attacking, paying } from '../../learn/basics';
  import { SHORTCUTS } from '../input/shortcuts';

  let { game }: { game: GameDescription } = $props();
</script>

<p>
  Bring the enemy’s health to 0.
  {paying(game).text}
  {attacking(game).text}
  <a href="/rules/{game.rules}" target="_blank">The full rules, in a new tab</a>
</p>
<p>
  What glows green is ready. Drag it to where it should go, or press it and then press there. To
  read a card, hover over it or tap it, or slide a finger along a row of them. <b>Hand</b> opens all of
  yours.
</p>
<dl>
  <dt><kbd>Arrows</kbd></dt>
  <dd>Move among the cards, or among the choices</dd>
  <dt><kbd>Enter</kbd></dt>
  <dd>Select</dd>
  <dt><kbd>Esc</kbd></dt>
  <dd>Cancel, or skip the animations</dd>
  {#each Object.entries(SHORTCUTS) as [key, { does }] (key)}
    <dt><kbd>{key.toUpperCase()}</kbd></dt>
    <dd>{does}</dd>
  {/each}
</dl>

<style>
  p {
    margin-top: 0;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.4rem 1rem;
    margin: 0;
  }
  dt {
    text-align: right;
  }
  dd {
    margin: 0;
  }
  kbd {
    padding: 0.1em 0.5em;
    font: inherit;
    background: var(--ground);
    border: 1px solid var(--line);
    border-radius: 0.3em;
  }
</style>
