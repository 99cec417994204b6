<script lang="ts">
  import CardBack from '../cards/CardBack.svelte';
  import { themed } from '../game/theme';
  import type { Rules } from '../protocol';
  import type { Game } from './games';

  let { games, chosen = $bindable() }: { games: Game[]; chosen: Rules } = $props();
  const id = $props.id();
</script>

<div class="games" role="radiogroup" aria-label="Game">
  {#each games as game (game.rules)}
    <label class="choice" {...themed(game)}>
      <input type="radio" name={id} value={game.rules} bind:group={chosen} />
      <strong>{game.title}</strong>
      <span class="blurb">{game.blurb}</span>
      <span class="backs">
        {#each { length: 2 }}<span><CardBack {game} /></span>{/each}
      </span>
    </label>
  {/each}
</div>

<style>
  .games {
    display: flex;
    gap: var(--gap);
  }
  label {
    --card: clamp(2.4rem, 7vw, 5.75rem);
    display: grid;
    flex: 1;
    align-content: center;
    min-height: clamp(3.5rem, min(11vh, 12vw), 6.5rem);
    padding: 0.5rem calc(var(--card) * 1.8) 0.5rem calc(var(--gap) * 1.25);
    overflow: hidden;
  }
  [data-theme='scifi'] {
    background:
      radial-gradient(50% 150% at 90% 100%, #2a8de0aa, transparent),
      linear-gradient(100deg, #0b1330, #1d1b52);
  }
  [data-theme='fantasy'] {
    background:
      radial-gradient(50% 150% at 90% 100%, #f09a3aaa, transparent),
      linear-gradient(100deg, #2a150b, #57260f);
  }
  strong {
    font: 700 clamp(1.2rem, 2.6vw, 1.9rem) / 1.15 var(--font-display);
  }
  .blurb {
    line-height: 1.2;
    color: var(--ink-dim);
  }
  .backs span {
    position: absolute;
    top: 18%;
    right: calc(var(--card) * 0.62);
    width: var(--card);
    rotate: -11deg;
  }
  .backs span + span {
    right: calc(var(--card) * 0.14);
    rotate: 9deg;
  }
  @media (max-width: 48rem) {
    label {
      padding-right: 0;
    }
    .blurb {
      display: none;
    }
  }
</style>
