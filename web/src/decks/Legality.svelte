<script lang="ts">
  import type { Editor } from './editor.svelte';
  import Problems from './Problems.svelte';

  let { editor }: { editor: Editor } = $props();

  const { problems } = $derived(editor.deck);
  const verdict = $derived(problems.length ? 'is not legal yet' : 'is legal');
</script>

<Problems {problems} fine="Legal, and ready to play." />
<p class="visually-hidden" role="status">The deck {verdict}.</p>
