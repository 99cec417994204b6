<!-- The house rules that a table's maker sets. `house` holds only those that differ. -->
<script lang="ts">
  import type { HouseField, HouseValue } from '../protocol';

  interface Props {
    fields: HouseField[];
    house: Record<string, HouseValue>;
  }

  let { fields, house = $bindable() }: Props = $props();

  const valueOf = (key: string) => house[key] ?? fields.find((it) => it.key === key)?.value;
  const applies = ({ needs }: HouseField) => !needs || valueOf(needs[0]) === needs[1];
  const changes = $derived(Object.keys(house).length);

  function set({ key, value: usual }: HouseField, value: HouseValue) {
    house[key] = value;
    const dropped = fields.filter((field) => !applies(field)).map((field) => field.key);
    if (String(value) === String(usual) || value === '') dropped.push(key);
    house = Object.fromEntries(Object.entries(house).filter(([each]) => !dropped.includes(each)));
  }
</script>

<details class="panel">
  <summary>House rules{changes ? `: ${changes} changed` : ''}</summary>
  <div class="fields">
    {#each fields.filter(applies) as field (field.key)}
      {const value = $derived(valueOf(field.key))}
      <label class={{ changed: field.key in house }}>
        <span>{field.help}</span>
        {#if typeof field.value === 'boolean'}
          <input
            type="checkbox"
            checked={value === true}
            onchange={(event) => set(field, event.currentTarget.checked)}
          />
        {:else if field.options.length}
          <select
            class="field"
            value={String(value)}
            onchange={(event) => set(field, event.currentTarget.value)}
          >
            {#each field.options as option (option)}<option>{option}</option>{/each}
          </select>
        {:else}
          <input
            class="field"
            type="number"
            min={field.min}
            max={field.max}
            {value}
            onchange={(event) => set(field, event.currentTarget.value)}
          />
        {/if}
      </label>
    {/each}
  </div>
  {#if changes}
    <button class="button quiet" onclick={() => (house = {})}>Back to the usual rules</button>
  {/if}
</details>

<style>
  details {
    padding: 0 1rem;
  }
  summary {
    padding-block: 0.75rem;
    cursor: pointer;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.5rem 2rem;
    padding-bottom: 1rem;
  }
  label {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2.75rem;
  }
  .changed {
    color: var(--accent);
  }
  .field {
    flex: 0 0 8rem;
    min-width: 0;
  }
  [type='checkbox'] {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
  }
</style>
