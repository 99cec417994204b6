<script lang="ts">
  import Notice from './Notice.svelte';
  import Pulse from './Pulse.svelte';
</script>

<Notice icon="unplugged" title="The server is not answering">
  Your games are kept, and this page carries on by itself when the server is back. If it is yours,
  start it again with <code>duellum play</code>.
  {#snippet actions()}<Pulse>Trying again</Pulse>{/snippet}
</Notice>
