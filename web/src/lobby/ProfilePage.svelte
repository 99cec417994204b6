<!-- Where a profile's private link leads. -->
<script lang="ts">
  import { profile, profileOf } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import type { Profile } from '../protocol';
  import Load from './Load.svelte';
  import Notice from './Notice.svelte';

  let token = $state(takeToken());

  /** Reads the token, and takes it out of the address bar. */
  function takeToken(): string {
    const found = location.hash.slice(1);
    history.replaceState(null, '', location.pathname);
    return found;
  }

  const leave = () => navigate('/', { replace: true });

  function adopt(offered: Profile) {
    profile.adopt(token, offered);
    leave();
  }

  async function load() {
    const [offered] = await Promise.all([profileOf(token), profile.refresh()]);
    if (!offered)
      throw new Error('It may be cut short, or from another server. Nothing has changed.');
    if (!profile.token || profile.token === token) adopt(offered);
    return offered;
  }
</script>

<svelte:window onhashchange={() => (token = takeToken())} />

{#key token}
  <Load {load} refused="This link holds no profile">
    {#snippet children(offered)}
      <Notice icon="cowled" title="Replace this browser's profile?">
        Here you are <b><bdi>{profile.details?.name ?? 'known to another database'}</bdi></b>, and
        the link is for
        <b><bdi>{offered.name}</bdi></b>. To come back to your present games afterwards, you would
        need your present profile's own link.
        {#snippet actions()}
          <button class="button" onclick={leave}>Keep mine</button>
          <button class="button primary" onclick={() => adopt(offered)}>Replace it</button>
        {/snippet}
      </Notice>
    {/snippet}
  </Load>
{/key}
