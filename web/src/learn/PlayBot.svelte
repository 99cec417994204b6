<!-- One press starts a game against the weakest level, with the first two starter decks. -->
<script lang="ts">
  import type { Game } from '../lobby/games';
  import { profile } from '../net/profile.svelte';
  import { navigate } from '../net/router.svelte';
  import { Task } from '../net/task.svelte';
  import type { NewTable } from '../protocol';

  let { game, primary = false }: { game: Game; primary?: boolean } = $props();

  const starting = new Task();

  async function start() {
    const [own, other] = game.decks.map((deck) => deck.name);
    const body: NewTable = { rules: game.rules, deck: own, bot: { level: 'easy', deck: other } };
    const { id } = await profile.request<{ id: string }>('/api/tables', { method: 'POST', body });
    navigate(`/table/${id}`);
  }
</script>

<button class={['button', { primary }]} data-stop onclick={() => starting.run(start)}>
  Play the Beginner bot
</button>
{#if starting.error}<span class="error" role="alert">{starting.error}</span>{/if}
