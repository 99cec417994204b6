<!-- A card in a list, which a screen reader reads and the focus enlarges. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { spoken } from '../cards/faces';
  import { inspectable } from '../cards/inspect.svelte';
  import { useGame } from '../game/context';
  import type { CardFace } from '../protocol';

  let { face }: { face: CardFace } = $props();
  const game = $derived.by(useGame());
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (focus enlarges the card) -->
<div
  role="img"
  tabindex="0"
  aria-label={spoken(game, face)}
  {@attach inspectable(() => ({ face, game }))}
>
  <Card {face} />
</div>
