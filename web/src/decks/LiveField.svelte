<!-- Saved as it is typed. While it has the focus, the server's tidier form does not replace it. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    maxlength: number;
    ontype: (text: string) => void;
  }

  let { label, value, maxlength, ontype }: Props = $props();
  let typed = $state<string | null>(null);
</script>

<input
  class="field"
  aria-label={label}
  placeholder={label}
  {maxlength}
  bind:value={() => typed ?? value, (text) => ontype((typed = text))}
  onblur={() => queueMicrotask(() => (typed = null))}
/>
