<!-- The columns that are simply typed or chosen. The rules text goes among them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useGame } from '../game/context';
  import { capitalised } from '../game/english';
  import { numbersOf } from './cells';
  import type { Form } from '../protocol';
  import type { Cells, Column } from './columns';

  let {
    form,
    cells = $bindable(),
    children,
  }: { form: Form; cells: Cells; children: Snippet } = $props();
  const game = $derived.by(useGame());
  const id = $props.id();

  const numbers = $derived(numbersOf(form, cells.type));
  const types = $derived(form.types.map(({ name }) => name));
</script>

{#snippet line(column: Column, label: string, maxlength: number, list?: string)}
  <label class={column}>
    <span class="caption">{label}</span>
    <input class="field" autocomplete="off" {maxlength} {list} bind:value={cells[column]} />
  </label>
{/snippet}

{#snippet number(column: Column, label: string)}
  <label class="number">
    <span class="caption">{label}</span>
    <input
      class="field"
      inputmode="numeric"
      autocomplete="off"
      maxlength="3"
      bind:value={cells[column]}
    />
  </label>
{/snippet}

<!-- A sheet may have spelt the value otherwise, or wrongly. -->
{#snippet choice(column: Column, label: string, options: string[], fallback: string)}
  {const value = $derived(cells[column].toLowerCase() || fallback)}
  <div class={column}>
    <label class="caption" for="{id}-{column}">{label}</label>
    <select
      id="{id}-{column}"
      class="field"
      {value}
      onchange={(event) => (cells[column] = event.currentTarget.value)}
    >
      {#each new Set([...options, value]) as option (option)}
        <option value={option}>{option.charAt(0).toUpperCase() + option.slice(1)}</option>
      {/each}
    </select>
  </div>
{/snippet}

<div class="row">
  {@render line('name', 'Name', form.limits.name)}
  {@render choice('type', 'Type', types, '')}
  {#if cells.type !== 'keyword'}{@render number('cost', 'Cost')}{/if}
  {#if numbers.attack}{@render number('attack', 'Attack')}{/if}
  {#if numbers.health}{@render number('health', 'Health')}{/if}
</div>
{@render children()}
<div class="row">
  {#if form.any_faction}
    {@render line('faction', capitalised(game.words.faction), form.limits.cell, id)}
    <datalist {id}>
      {#each form.factions as value (value)}<option {value}></option>{/each}
    </datalist>
  {:else}
    {@render choice('faction', capitalised(game.words.faction), form.factions, form.factions[0])}
  {/if}
  {@render choice('rarity', 'Rarity', form.rarities, form.rarities[0])}
  {@render line('subtype', 'Subtypes', form.limits.cell)}
  <div class="flavor">
    <label class="caption" for="{id}-flavor">Flavor text</label>
    <textarea
      id="{id}-flavor"
      class="field"
      rows="1"
      maxlength={form.limits.cell}
      bind:value={cells.flavor}></textarea>
  </div>
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) 0.5rem;
  }
  .row > :not(datalist) {
    display: grid;
    flex: 1 1 7rem;
    gap: 0.3rem;
    min-width: 0;
  }
  .row > .name,
  .row > .flavor {
    flex-basis: 100%;
  }
  .row > .number {
    flex: 0 1 4.1rem;
  }
  .name input,
  .number input {
    font-size: 1.15rem;
    font-weight: 700;
  }
  .number input {
    text-align: center;
  }
  .row > .type {
    flex-basis: 6rem;
  }
  textarea {
    padding-block: 0.65em;
    font: inherit;
    font-style: italic;
    color: inherit;
    resize: vertical;
    field-sizing: content;
  }
</style>
