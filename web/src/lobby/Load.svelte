<!-- Shows its children once `load` succeeds. It keeps trying for as long as the server is down. -->
<script lang="ts" generics="Value">
  import { onMount, type Snippet } from 'svelte';
  import { ApiError, messageOf } from '../net/api';
  import Blank from './Blank.svelte';
  import Notice from './Notice.svelte';
  import ServerDown from './ServerDown.svelte';

  interface Props {
    load: () => Promise<Value>;
    /** The heading if the server refuses. */
    refused?: string;
    children: Snippet<[Value]>;
  }

  const RETRY_MS = 2000;

  let { load, refused = 'That did not work', children }: Props = $props();

  let loaded = $state.raw<{ value: Value } | null>(null);
  let failure = $state.raw<unknown>(null);
  const passing = $derived(failure instanceof ApiError && failure.passing);

  async function attempt() {
    try {
      loaded = { value: await load() };
    } catch (error) {
      failure = error;
    }
  }

  onMount(attempt);
  $effect(() => {
    if (loaded || !failure || !passing) return;
    const timer = setTimeout(attempt, RETRY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if loaded}
  {@render children(loaded.value)}
{:else if passing}
  <ServerDown />
{:else if failure}
  <Notice icon="treasure-map" title={refused}>{messageOf(failure)}</Notice>
{:else}
  <Blank />
{/if}
