<!-- Why a move was refused, a hint, or what was taken back. It has room of its own. -->
<script lang="ts">
  import type { Match } from '../match.svelte';
  import NoticeText from './NoticeText.svelte';

  let { match }: { match: Match } = $props();
</script>

<div role="status" data-notice>
  {#key match.notice}
    {#if match.notice}<p class={match.notice.tone}><NoticeText {match} /></p>{/if}
  {/key}
</div>

<style>
  p {
    width: fit-content;
    max-width: 52em;
    padding: 0.3em 0.7em;
    margin: 0 auto;
    font-size: 1.08em;
    font-weight: 700;
    line-height: 1.05;
    color: #fff;
    text-align: center;
    background: #6d1017;
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    animation: rise 0.2s;
  }
  .hint {
    font-weight: 500;
    background: #4b1458;
    border-color: #ff8df5;
  }
  .news {
    background: var(--panel);
    border-color: var(--accent);
  }
</style>
