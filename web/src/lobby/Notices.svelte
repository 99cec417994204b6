<!-- On every page: the games that wait for the player, and wishes for a rematch. -->
<script lang="ts">
  import { headline, keyOf, notices } from '../net/notices.svelte';
  import { profile } from '../net/profile.svelte';
  import { askForRematch, withdrawRematch } from '../net/rematch';
  import { follow, routeOf, router } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import type { Notice } from '../protocol';
  import { sound } from '../sound/sound.svelte';

  const MOST_SHOWN = 2;

  const answering = new Task();
  const token = $derived(profile.details && profile.token);

  /** The game's own table shows whose move it is, and so does the lobby's list. */
  function isOnThePage({ kind, table, turn }: Notice): boolean {
    const { page } = routeOf(router.path);
    if (kind === 'move' && (page === 'lobby' || (page === 'join' && !turn))) return true;
    return (kind === 'move' || kind === 'joined') && router.path === `/table/${table}`;
  }
  const shown = $derived(notices.shown.filter((each) => !isOnThePage(each)).slice(-MOST_SHOWN));

  function announce(news: Notice[]) {
    const isUnseen = ({ kind, table }: Notice) =>
      kind !== 'asked' &&
      (kind !== 'move' || !document.hasFocus() || router.path !== `/table/${table}`);
    if (news.some(isUnseen)) sound.play('notice');
    if (router.path === '/') profile.refresh().catch(() => null);
  }

  let height = $state(0);
  $effect(() => document.body.style.setProperty('--notices', `${height}px`));
  $effect(() => (token ? notices.listen(token, announce) : undefined));
</script>

<div class="notices" aria-live="polite" data-notices bind:clientHeight={height}>
  {#each shown as notice (keyOf(notice))}
    {const { kind, table } = $derived(notice)}
    <div class={['panel', kind]}>
      <p>{headline(notice)}.</p>
      {#if kind === 'rematch'}
        <button class="button primary" onclick={() => answering.run(() => askForRematch(table))}>
          Accept
        </button>
      {:else if kind === 'asked'}
        <button class="button" onclick={() => answering.run(() => withdrawRematch(table))}>
          Withdraw
        </button>
      {:else}
        <a class="button primary" href="/table/{table}" onclick={follow}>To the table</a>
      {/if}
      <button class="button quiet" aria-label="Dismiss" onclick={() => notices.dismiss(notice)}>
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2 2l12 12M14 2L2 14" /></svg>
      </button>
    </div>
  {/each}
  {#if answering.error && shown.length}<p class="panel error">{answering.error}</p>{/if}
</div>

<style>
  /* It moves the page down, so as to cover nothing. A board makes room by --notices. */
  .notices {
    position: sticky;
    top: 0;
    z-index: 100;
    display: grid;
    width: max-content;
    max-width: calc(100vw - 0.6rem);
    margin: auto;
  }
  .panel {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding: 0.3rem 0.2rem 0.3rem 0.9rem;
    margin: 0.3rem 0 0;
    border-color: var(--accent);
    box-shadow: 0 0.4rem 1.5rem #000c;
    animation: rise 0.2s ease-out;
  }
  .asked {
    border-color: var(--line);
  }
  .panel p {
    flex: 1;
    margin: 0 0.5rem 0 0;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .button {
    flex: none;
    white-space: nowrap;
  }
  svg {
    width: 0.9rem;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  @media print {
    .notices {
      display: none;
    }
  }
</style>
