<script lang="ts">
  let { lines }: { lines: string[] } = $props();

  const FOLLOW_WITHIN = 80;
  let isFollowing = true;

  function follow(list: HTMLElement) {
    if (lines.length && isFollowing) list.scrollTop = list.scrollHeight;
  }

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    isFollowing = list.scrollHeight - list.scrollTop - list.clientHeight < FOLLOW_WITHIN;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ol aria-label="Log" tabindex="0" {onscroll} {@attach follow}>
  {#each lines as line, at (at)}<li class={{ turn: /^Turn \d/.test(line) }}>{line}</li>{/each}
</ol>

<style>
  ol {
    max-height: var(--log-height, 60dvh);
    padding: 0 0.8em 0.8em;
    margin: 0;
    overflow: auto;
    font-size: 0.95em;
    line-height: 1.25;
    color: var(--ink-dim);
    overflow-wrap: anywhere;
    list-style: none;
    outline-offset: -3px;
  }
  li {
    margin-top: 0.3em;
  }
  li:last-child {
    color: var(--ink);
  }
  li.turn {
    padding-top: 0.5em;
    margin-top: 0.7em;
    font-weight: 700;
    color: var(--accent);
    border-top: 1px solid var(--line);
  }
</style>
