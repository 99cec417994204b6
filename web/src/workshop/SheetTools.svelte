<!-- Cards in and out: import, export and print. -->
<script lang="ts">
  import { follow } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import type { CustomCard, Form, Imported, Rules } from '../protocol';
  import { saveFile } from '../ui/files';
  import { exportSheet, importSheet, type SheetFormat } from './calls';
  import ImportReport from './ImportReport.svelte';

  interface Props {
    rules: Rules;
    form: Form;
    cards: CustomCard[];
    onimport: (rules: Rules, cards: CustomCard[]) => void;
  }

  let { rules, form, cards, onimport }: Props = $props();

  let picker: HTMLInputElement;
  let report = $state.raw<{ file: File; rules: Rules; imported: Imported } | null>(null);
  const task = new Task();

  function send(file: File, into: Rules, replace: boolean) {
    report = null;
    return task.run(async () => {
      const most = form.limits.sheet_bytes;
      if (file.size > most) throw new Error(`${file.name} is over the limit of ${most >> 20} MB.`);
      const imported = await importSheet(into, file, replace);
      onimport(into, imported.cards);
      report = { file, rules: into, imported };
    });
  }

  function picked() {
    const file = picker.files?.[0];
    picker.value = ''; // The same file may be picked again, once it is mended.
    if (file) void send(file, rules, false);
  }

  async function download(format: SheetFormat) {
    saveFile(`${rules}-cards.${format}`, await exportSheet(rules, format));
  }
</script>

<footer aria-busy={task.busy}>
  <input type="file" accept=".csv,.tsv,.txt,.xlsx" hidden bind:this={picker} onchange={picked} />
  <button class="button" onclick={() => picker.click()}>Import a sheet</button>
  {#if cards.length}
    <button class="button" onclick={() => task.run(() => download('csv'))}>Export CSV</button>
    <button class="button" onclick={() => task.run(() => download('xlsx'))}>Export xlsx</button>
  {:else}
    <span>CSV, TSV or xlsx, with a row for each card and at least the columns name and type.</span>
  {/if}
  {#if cards.some((card) => !card.problems.length)}
    <a class="button" href="/print/workshop?rules={rules}" onclick={follow}>Print</a>
  {/if}
  <span role="status">{task.busy ? 'Working on the sheet…' : ''}</span>
</footer>
{#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
{#if report}
  {const { file, rules, imported } = $derived(report)}
  <ImportReport
    {rules}
    {imported}
    onreplace={() => send(file, rules, true)}
    onclose={() => (report = null)}
  />
{/if}

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    padding-top: var(--gap);
    color: var(--ink-dim);
    border-top: 1px solid var(--line);
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
