<script lang="ts">
  import { loadCardSet, request } from '../net/api';
  import { profile } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import type { Invitation } from '../protocol';
  import type { Catalogue } from './games';
  import Invited from './Invited.svelte';
  import Load from './Load.svelte';
  import Notice from './Notice.svelte';

  let { lobby, code }: { lobby: Catalogue; code: string } = $props();
  const path = $derived(`/api/invitations/${code}`);

  async function load() {
    const token = (profile.details && profile.token) ?? undefined;
    const invitation = await request<Invitation>(path, { token });
    if (invitation.table) navigate(`/table/${invitation.table}`, { replace: true });
    return { invitation, cardSet: await loadCardSet(invitation.card_set) };
  }

  async function join(deck: string) {
    const { id } = await profile.request<{ id: string }>(path, { method: 'POST', body: { deck } });
    navigate(`/table/${id}`, { replace: true });
  }
</script>

<Load {load} refused="This invitation leads nowhere">
  {#snippet children({ invitation, cardSet })}
    {#if invitation.open}
      <Invited {lobby} {invitation} {cardSet} {join} />
    {:else}
      <Notice icon="wooden-chair" title="That seat is taken">
        Someone has already joined <bdi>{invitation.host}</bdi>. Ask for the link to watch, or start
        a game of your own.
      </Notice>
    {/if}
  {/snippet}
</Load>
