<!-- A card in a hand or a pile, that can be pressed. -->
<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { faceOf, spoken } from '../../cards/faces';
  import type { Pile } from '../../protocol';
  import type { Key } from '../keys';
  import { useBoard } from './guide';
  import Pressable from './Pressable.svelte';

  interface Props {
    key: Key;
    card: Pile['cards'][number];
    isTile?: boolean;
  }

  let { key, card, isTile = false }: Props = $props();
  const { game, cardSet } = useBoard().scene;

  const face = $derived(faceOf(cardSet, card.name));
  const cost = $derived(card.cost ?? face.cost);
</script>

<Pressable {key} label={spoken(game, { ...face, cost })} describe={() => ({ face, game, cost })}>
  <span class="halo"><Card {face} {cost} variant={isTile ? 'tile' : 'full'} /></span>
</Pressable>
