<!-- The enlarged card that `inspectable` asks for. One serves the whole page. -->
<script lang="ts">
  import { provideGame } from '../game/context';
  import { themed } from '../game/theme';
  import GameIcon from '../ui/GameIcon.svelte';
  import { arrange } from './arrange';
  import { badgeOf } from './badges';
  import Card from './Card.svelte';
  import { printedCost } from './faces';
  import { inspection } from './inspect.svelte';
  import { notesOn } from './notes';
  import RulesText from './RulesText.svelte';

  const shown = $derived(inspection.current?.describe());
  provideGame(() => shown?.game);
  const notes = $derived(shown ? notesOn(shown) : []);

  function place(panel: HTMLElement) {
    if (!inspection.current || !shown) return;
    // A popover is drawn above any open dialog.
    panel.showPopover();
    arrange(panel, inspection.current.anchor.getBoundingClientRect());
    return () => panel.hidePopover();
  }
</script>

<svelte:window
  onpointerdowncapture={({ target }) => inspection.press(target as Element)}
  onclick={({ target }) => (target as Element).closest('[popover]') && inspection.hide()}
/>

{#if shown}
  {const { face, game, piece, cost } = $derived(shown)}
  <div
    class={['inspector', { pinned: inspection.current?.isPinned }]}
    popover="manual"
    {...themed(game)}
    aria-hidden="true"
    {@attach place}
  >
    <div class="enlarged"><Card {face} {piece} {cost} /></div>
    <div class="strip panel">
      <div class="thumb">
        <Card
          {face}
          {piece}
          variant="tile"
          cost={piece ? undefined : (cost ?? printedCost(game, face))}
        />
      </div>
      <div>
        <strong>{face.name}</strong>
        <span class={{ silenced: piece?.silenced }}><RulesText text={face.text} /></span>
        {#if piece && notes.length}<small>{notes.map(({ title }) => title).join(' · ')}</small>{/if}
      </div>
    </div>
    {#if notes.length}
      <div class="notes">
        {#each notes as { title, text }, index (index)}
          {const badge = $derived(badgeOf(game, title))}
          <div class="note">
            <strong>
              {#if badge}<span style:color={badge.color}>
                  <GameIcon name={badge.icon} label={title} />
                </span>{/if}
              {title}
            </strong>
            <RulesText {text} />
          </div>
        {/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .inspector {
    inset: 0 auto auto 0;
    display: flex;
    gap: 0.5rem;
    align-items: start;
    width: max-content;
    padding: 0;
    margin: 0;
    overflow: visible;
    pointer-events: none;
    background: none;
    border: 0;
    filter: drop-shadow(0 0.2rem 0.5rem #000);
    transform-origin: 0 0;
    animation: rise 0.12s ease-out;
  }
  /* A tap on it puts it away, and presses nothing that it hides. */
  .pinned > * {
    pointer-events: auto;
  }
  .inspector:not(:global([data-form='strip'])) .strip,
  .inspector:global([data-form='strip']) .enlarged,
  .inspector:not(:global([data-form='noted'])) .notes {
    display: none;
  }
  .enlarged {
    width: clamp(205px, 20vw, 290px);
  }
  .strip {
    --keyword: var(--accent);
    display: flex;
    gap: 0.6rem;
    align-items: center;
    width: min(23.5rem, 100vw - 0.5rem);
    padding: 0.4rem 0.5rem;
    font-size: 0.95rem;
    line-height: 1.1;
    border-color: var(--accent);
  }
  .thumb {
    flex: none;
    width: 4.8rem;
    height: 5rem;
  }
  .silenced {
    text-decoration: line-through;
  }
  small {
    display: block;
    margin-top: 0.2em;
    color: var(--ink-dim);
  }
  .notes {
    display: grid;
    gap: 0.35rem;
    width: clamp(155px, 17vw, 230px);
  }
  .note {
    padding: 0.45em 0.7em 0.55em;
    font-size: clamp(0.85rem, 1.2vw, 1rem);
    line-height: 1.2;
    background: var(--panel);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  strong {
    display: block;
    margin-bottom: 0.15em;
    font-family: var(--font-display);
    color: var(--accent);
  }
</style>
