<script lang="ts">
  import type { Lobby } from '../protocol';
  import Icon from '../ui/Icon.svelte';
  import { type Choices, clockLabel, CLOCKS } from './choices';
  import type { Game } from './games';
  import LevelPicker from './LevelPicker.svelte';
  import NameField from './NameField.svelte';
  import type { SavedOffer } from './offers';

  const OPPONENTS = [
    { value: 'bot', label: 'A bot', icon: 'robot-antennas' },
    { value: 'friend', label: 'A friend', icon: 'three-friends' },
  ] as const;

  let {
    lobby,
    game,
    saved,
    choices = $bindable(),
  }: { lobby: Lobby; game: Game; saved: SavedOffer[]; choices: Choices } = $props();
  const id = $props.id();

  const clocks = $derived([...new Set([...CLOCKS, lobby.default_clock])].sort((a, b) => a - b));
</script>

<div class="group">
  <h2 class="caption" id="{id}-opponent">Opponent</h2>
  <div class="options" role="radiogroup" aria-labelledby="{id}-opponent">
    {#each OPPONENTS as { value, label, icon } (value)}
      <label class="choice opponent">
        <input type="radio" name="{id}-opponent" {value} bind:group={choices.opponent} />
        <Icon name={icon} />{label}
      </label>
    {/each}
  </div>
</div>

{#if choices.opponent === 'bot'}
  <LevelPicker {lobby} rules={game.rules} bind:chosen={choices.level} />
  <div class="group">
    <label class="caption" for="{id}-deck">The bot's deck</label>
    <select class="field" id="{id}-deck" bind:value={choices.decks[game.rules].bot}>
      {#each game.decks as { name } (name)}<option value={name}>{name}</option>{/each}
      {#if saved.length}
        <optgroup label="Your saved decks">
          {#each saved as { key, name, problems: [problem] } (key)}
            <option value={key} disabled={!!problem}>
              {problem ? `${name}: ${problem}` : name}
            </option>
          {/each}
        </optgroup>
      {/if}
    </select>
  </div>
{:else}
  <p>You get a link to send. Your friend opens it and picks a deck, with no sign-up.</p>
  <NameField />
{/if}

<div class="group">
  <label class="caption" for="{id}-clock">Clock</label>
  <select class="field" id="{id}-clock" bind:value={choices.clocks[choices.opponent]}>
    {#each clocks as seconds (seconds)}<option value={seconds}>{clockLabel(seconds)}</option>{/each}
  </select>
</div>

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  h2,
  p {
    margin: 0;
  }
  p {
    line-height: 1.2;
    color: var(--ink-dim);
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
  }
  .choice {
    display: flex;
    flex: 1;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    min-height: 2.75rem;
    padding: 0 0.5rem;
    font-weight: 700;
    background: var(--ground);
  }
  .choice:has(:checked) {
    background: color-mix(in srgb, var(--accent) 20%, var(--ground));
  }
  .opponent {
    min-height: clamp(2.75rem, 7vh, 4rem);
    font-size: 1.15rem;
  }
  .opponent :global(.icon) {
    font-size: 1.9rem;
    color: var(--accent);
  }
</style>
