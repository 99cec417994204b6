<!-- The moment before a page. Its words fade in late, so that a quick load shows nothing. -->
<script lang="ts">
  import Pulse from './Pulse.svelte';
</script>

<main><Pulse>Loading</Pulse></main>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
    animation: rise 0.3s 0.5s backwards;
  }
</style>
