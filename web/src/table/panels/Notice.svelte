<!-- Why a move was refused, or a hint. -->
<script lang="ts">
  import type { Match } from '../match.svelte';

  let { notice }: { notice: Match['notice'] } = $props();
</script>

<div role="status" data-notice>
  {#key notice}
    {#if notice}<p class={notice.tone}>{notice.text}</p>{/if}
  {/key}
</div>

<style>
  div {
    position: absolute;
    inset: 0.4em 0 auto;
    display: flex;
    justify-content: center;
  }
  p {
    max-width: 36em;
    padding: 0.55em 1.1em;
    margin: 0;
    font-size: 1.15em;
    font-weight: 700;
    color: #fff;
    text-align: center;
    background: #6d1017;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    box-shadow: 0 0.4em 1.4em #000;
    animation: rise 0.2s;
  }
  .hint {
    background: #4b1458;
    border-color: #ff8df5;
  }
</style>
