<!-- A rule's words, in which the number of another rule is a link to it. -->
<script lang="ts">
  import RulesText from '../cards/RulesText.svelte';
  import { anchorOf } from './rulebook';

  let { text }: { text: string } = $props();
</script>

{#each text.split(/\b([PLC]\d+)\b/) as part, index (index)}
  {#if index % 2}<a href="#{anchorOf(part)}">{part}</a>{:else}<RulesText text={part} />{/if}
{/each}
