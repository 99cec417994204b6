<!-- Tells a screen reader what has happened, and then what is being asked. -->
<script lang="ts">
  import { untrack } from 'svelte';

  let { log, prompt }: { log: string[]; prompt: string } = $props();

  const KEPT = 30;
  const heard = untrack(() => log.length);
  const news = $derived([...log.entries()].slice(Math.max(heard, log.length - KEPT)));
</script>

<div class="visually-hidden" aria-live="polite">
  {#each news as [at, line] (at)}<p>{line}</p>{/each}
  {#key prompt}<p>{prompt}</p>{/key}
</div>
