<!-- A finished game at a glance: how the chances swung, and the cards that did most. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { faceOf } from '../cards/faces';
  import { inspectable } from '../cards/inspect.svelte';
  import { request } from '../net/api';
  import type { Deeds, Summary } from '../protocol';
  import { other } from '../table/position';
  import { nearSeat, whose, type Scene } from '../table/scene';
  import { percent } from './chances';
  import Plot from './Plot.svelte';

  let { id, scene }: { id: string; scene: Scene } = $props();

  const near = $derived(nearSeat(scene));

  function inWords({ damage, kills, healing }: Deeds): string {
    return Object.entries({ damage, destroyed: kills, healed: healing })
      .flatMap(([word, count]) => (count ? `${count}\u00a0${word}` : []))
      .join(', ');
  }

  function range(chances: (number | null)[]): string {
    const known = chances.slice(0, -1).filter((chance) => chance !== null);
    if (!known.length) return '';
    return `from ${percent(Math.min(...known))} to ${percent(Math.max(...known))}`;
  }
</script>

{#await request<Summary>(`/api/replays/${id}/summary`)}
  <div class="waiting"></div>
{:then summary}
  {const chances = $derived(summary.chances.map((it) => (it !== null && near ? 1 - it : it)))}
  {#if chances.length > 2}
    <section>
      <h3 class="caption">{whose(scene, near)} winning chances</h3>
      <div class="plot" role="img" aria-label="Over the turns they ranged {range(chances)}">
        <Plot {chances} />
      </div>
    </section>
  {/if}
  {#each [near, other(near)] as seat (seat)}
    {#if summary.cards[seat].length}
      <section>
        <h3 class="caption">{whose(scene, seat)} best cards</h3>
        <ol>
          {#each summary.cards[seat] as deeds (deeds.card)}
            {const face = $derived(faceOf(scene.cardSet, deeds.card))}
            <li {@attach inspectable(() => ({ face, game: scene.game }))}>
              <Card {face} variant="tile" />
              <p>
                <span class="visually-hidden">{deeds.card}</span>
                <small>{inWords(deeds)}</small>
              </p>
            </li>
          {/each}
        </ol>
      </section>
    {/if}
  {/each}
{:catch}
  <p class="missing">The summary of this game cannot be had just now.</p>
{/await}

<style>
  .waiting {
    min-height: 15rem;
  }
  section {
    display: grid;
    gap: 0.3rem;
    animation: rise 0.3s ease-out;
  }
  h3,
  p {
    margin: 0;
  }
  .plot {
    position: relative;
    height: clamp(3.5rem, 10vh, 6rem);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    grid-template: 3.9rem auto / minmax(0, 1fr);
    gap: 0.2rem;
    align-content: start;
    text-align: center;
    font-size: 0.85rem;
    line-height: 1.1;
  }
  small {
    display: block;
    overflow-wrap: anywhere;
  }
  @media (height < 32rem) {
    li {
      grid-template-rows: 3.1rem auto;
    }
    .plot {
      height: 2.6rem;
    }
    section {
      gap: 0.15rem;
    }
  }
  small,
  .missing {
    font-size: 0.95em;
    color: var(--ink-dim);
  }
</style>
