<script lang="ts">
  import type { Rules } from '../protocol';

  let { rules }: { rules: Rules } = $props();
</script>

<div class="panel" data-rules={rules} style="aspect-ratio:5/7"></div>
