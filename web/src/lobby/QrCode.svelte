<script lang="ts">
  import { onMount } from 'svelte';
  import { respond } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import { Task } from '../net/task.svelte';

  let { table }: { table: string } = $props();

  const loading = new Task();
  let src = $state('');

  // An image's own request could not carry the token.
  async function load(token: string) {
    const response = await respond(`/api/tables/${table}/qr.svg`, { token });
    src = `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
  }

  onMount(() => loading.run(() => profile.signed(load)));
</script>

<div>
  {#if src}<img {src} alt="The invitation link as a QR code" />{/if}
  {#if loading.error}The QR code did not load. {loading.error}{/if}
</div>

<style>
  div,
  img {
    width: 10.5rem;
    height: 10.5rem;
  }
  img {
    background: white;
    border-radius: var(--radius);
  }
</style>
