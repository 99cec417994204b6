<script lang="ts">
  import { DEAREST_BAR } from '../lobby/decks';
  import { FACETS, type Filter, type Indexed, optionsFor } from './filters';

  let { cards, filter = $bindable() }: { cards: Indexed[]; filter: Filter } = $props();

  const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
</script>

<search>
  <input
    class="field"
    type="search"
    aria-label="Search by name or text"
    placeholder="Search by name or text"
    bind:value={filter.words}
  />
  <div class="costs" role="group" aria-label="Cost">
    {#each { length: DEAREST_BAR + 1 }, cost}
      {const label = $derived(cost < DEAREST_BAR ? `${cost}` : `${cost}+`)}
      <label class="choice">
        <input type="checkbox" aria-label="Cost {label}" value={cost} bind:group={filter.costs} />
        {label}
      </label>
    {/each}
  </div>
  <div class="facets">
    {#each FACETS as facet (facet)}
      <select
        class={['field', { set: filter[facet] }]}
        aria-label={capitalised(facet)}
        bind:value={filter[facet]}
      >
        <option value="">Any {facet}</option>
        {#each optionsFor(facet, cards) as value (value)}
          <option {value}>{capitalised(value)}</option>
        {/each}
      </select>
    {/each}
  </div>
</search>

<style>
  search {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  [type='search'] {
    flex: 999 1 12rem;
    width: auto;
  }
  .costs {
    display: flex;
    flex: 1 1 21rem;
    gap: 0.25rem;
    align-items: center;
    justify-content: space-between;
  }
  label {
    display: grid;
    place-items: center;
    width: 2.4rem;
    aspect-ratio: 1;
    font: 700 1.15rem/1 var(--font-numbers);
    color: white;
    background: radial-gradient(circle at 40% 30%, #2469c4, #12306e);
    border-radius: 50%;
  }
  .facets {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
    width: 100%;
  }
  .set {
    border-color: var(--accent);
  }
  @media (width < 36rem) {
    .facets {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
