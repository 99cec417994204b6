<script lang="ts">
  import { respond } from '../net/api';
  import { Task } from '../net/task.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import { saveFile } from '../ui/files';

  interface Props {
    id: string;
    path: string;
    at: number;
    replays: boolean;
  }

  let { id, path, at, replays }: Props = $props();

  const saving = new Task();

  /** Fetched first, so that a refusal is shown here and is not saved as the file. */
  async function save(part: string, name: string) {
    saveFile(name, await (await respond(`/api/replays/${id}/${part}`)).blob());
  }

  const saveRecord = () => saving.run(() => save('record', `duellum-${id}.json`));
  const saveScenario = () =>
    saving.run(() => save(`scenario?move=${at}`, `duellum-${id}-${at}.toml`));
</script>

<div class="share" aria-busy={saving.busy}>
  <CopyLink {path} label="Link to this move" />
  <p>Anyone with the link can see the whole game, and both players’ hands and decks.</p>
  <button class="button" onclick={saveRecord}>Download the record</button>
  <p>One file with the game and its cards. It opens on any Duellum.</p>
  <button class="button" disabled={!replays} onclick={saveScenario}>
    Export this position as a scenario
  </button>
  {#if replays}
    <p>For a bug report or a puzzle. Run it with <code>duellum scenario FILE</code>.</p>
  {:else}
    <p>Today’s rules do not reach this position, so it cannot be exported.</p>
  {/if}
  {#if saving.error}<div class="error" role="alert">{saving.error}</div>{/if}
</div>

<style>
  .share {
    display: grid;
    gap: 0.4rem;
  }
  p {
    margin: 0 0 0.8rem;
    color: var(--ink-dim);
  }
</style>
