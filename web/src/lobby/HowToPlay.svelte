<!-- From an invitation or a waiting room it opens a new tab, so that the seat is not left. -->
<script lang="ts">
  import { follow, router } from '../net/router.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Game } from './games';

  let { game }: { game: Game } = $props();

  const link = $derived(router.path === '/' ? { onclick: follow } : { target: '_blank' });
</script>

<a class="button" href="/rules/{game.rules}" {...link}><Icon name="open-book" />How to play</a>

<style>
  .button {
    flex: none;
  }
</style>
