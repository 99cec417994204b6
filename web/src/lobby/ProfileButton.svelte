<script lang="ts">
  import { profile } from '../net/profile.svelte';
  import { Task } from '../net/task.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import NameField from './NameField.svelte';

  const revealing = new Task();
  let open = $state(false);
  // The link is a secret, so it is on the screen only when asked for.
  let link = $state('');

  const reveal = () => profile.signed(async (token) => (link = `/profile#${token}`));

  function close() {
    open = false;
    link = '';
  }
</script>

<button class="button" onclick={() => (open = true)}>
  <Icon name="cowled" />
  <span class="visually-hidden">Your profile</span>
  <span class="name">{profile.details?.name ?? 'Guest'}</span>
</button>

{#if open}
  <Dialog title="Your profile" onclose={close}>
    <NameField />
    <h3>Play on another device</h3>
    <p>
      A private link takes your name and your games to another browser. Whoever has it can play as
      you, so send it only to yourself.
    </p>
    {#if link}
      <CopyLink path={link} label="Your private link" focused />
    {:else}
      <button class="button" onclick={() => revealing.run(reveal)}>Show my link</button>
    {/if}
    {#if revealing.error}<p class="error" role="alert">{revealing.error}</p>{/if}
  </Dialog>
{/if}

<style>
  .name {
    max-width: 10rem;
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h3 {
    margin: 1.5rem 0 0;
  }
  p {
    margin: 0.4rem 0 1rem;
  }
  @media (max-width: 30rem) {
    .name {
      display: none;
    }
  }
</style>
