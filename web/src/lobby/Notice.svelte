<!-- A page with one thing to say. Unless given other actions, it offers the way to the lobby. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { follow } from '../net/router.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import PageLayout from './PageLayout.svelte';

  interface Props {
    icon: IconName;
    title: string;
    children: Snippet;
    actions?: Snippet;
  }

  let { icon, title, children, actions }: Props = $props();
</script>

<PageLayout {title}>
  <section class="panel">
    <div class="seal"><Icon name={icon} /></div>
    <h1>{title}</h1>
    <p>{@render children()}</p>
    <div class="actions">
      {#if actions}
        {@render actions()}
      {:else}
        <a class="button primary" href="/" onclick={follow}>To the lobby</a>
      {/if}
    </div>
  </section>
</PageLayout>

<style>
  section {
    max-width: 30rem;
    padding: 0 1.75rem 2rem;
    margin: auto;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .seal {
    display: grid;
    place-items: center;
    width: 6rem;
    height: 6rem;
    margin: -3rem auto 0;
    font-size: 3.5rem;
    color: var(--accent);
    background: var(--ground);
    border: 2px solid;
    border-radius: 50%;
    box-shadow: 0 0 2.5rem color-mix(in srgb, var(--accent) 35%, transparent);
  }
  h1 {
    margin: 1.25rem 0 0;
    font-size: 1.6rem;
    text-wrap: balance;
  }
  p {
    margin: 0.75rem 0 1.5rem;
    font-size: 1.1rem;
    color: var(--ink-dim);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    justify-content: center;
  }
</style>
