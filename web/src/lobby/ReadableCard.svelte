<!-- A card in a list, which a screen reader reads and the focus enlarges. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { spoken } from '../cards/faces';
  import { inspectable } from '../cards/inspect.svelte';
  import type { CardFace, CardSet, Rules } from '../protocol';

  let { face, rules, cardSet }: { face: CardFace; rules: Rules; cardSet: CardSet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (focus enlarges the card) -->
<div
  role="img"
  tabindex="0"
  aria-label={spoken(face)}
  {@attach inspectable(() => ({ face, rules, cardSet }))}
>
  <Card {face} {rules} />
</div>
