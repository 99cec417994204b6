<script lang="ts">
  import type { CardFace, Piece, Rules } from '../protocol';

  interface Props {
    face: CardFace;
    rules: Rules;
    variant?: 'full' | 'board';
    piece?: Piece;
    cost?: number;
    upgrades?: CardFace[];
  }

  let { face, rules, variant = 'full', piece, cost, upgrades = [] }: Props = $props();
</script>

<div
  class="panel"
  data-rules={rules}
  style:aspect-ratio={variant === 'full' ? '5/7' : '5/6'}
  style="overflow:hidden;font-size:11px"
  aria-hidden="true"
>
  ({cost ?? face.cost}) {face.name}
  {(piece ?? face).attack}/{(piece ?? face).health} +{upgrades.length}
</div>
