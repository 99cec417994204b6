<script lang="ts">
  import type { GameDescription } from '../protocol';
  import GameIcon from '../ui/GameIcon.svelte';

  let { game }: { game: GameDescription } = $props();
</script>

<div class="back {game.look.theme}" aria-hidden="true">
  <div class="cover">
    <div class="seal"><GameIcon name={game.look.seal} label={game.title} /></div>
  </div>
</div>

<style>
  .back {
    position: relative;
    container-type: inline-size;
    width: 100%;
    aspect-ratio: 5 / 7;
  }
  .cover {
    position: absolute;
    inset: 1cqw;
    display: grid;
    place-items: center;
    color: var(--trim);
    border: 2.5cqw solid var(--rim);
    border-radius: 7cqw;
    outline: 1cqw solid color-mix(in srgb, var(--trim) 60%, transparent);
    outline-offset: -8cqw;
    box-shadow:
      inset 0 0 14cqw #000b,
      0 0 0 1px #000a;
  }
  .seal {
    display: grid;
    place-items: center;
    width: 58cqw;
    height: 58cqw;
    font-size: 42cqw;
    background: radial-gradient(at 50% 30%, var(--cloth), #000d), var(--cloth);
    border: 1.6cqw solid;
    border-radius: 50%;
    box-shadow: 0 0 14cqw color-mix(in srgb, var(--trim) 45%, transparent);
  }
  .scifi .cover {
    --trim: #7fe3f7;
    --rim: #4d6190;
    --cloth: #17306b;
    background:
      repeating-conic-gradient(#7fe3f71f 0 2deg, transparent 3deg 14deg, #7fe3f71f 15deg),
      radial-gradient(var(--cloth) 30%, #090f26);
  }
  .fantasy .cover {
    --trim: #f0c674;
    --rim: #a5783a;
    --cloth: #7a2420;
    background:
      repeating-linear-gradient(45deg, #f0c67424 0 1cqw, transparent 1cqw 11cqw),
      repeating-linear-gradient(-45deg, #f0c67424 0 1cqw, transparent 1cqw 11cqw),
      radial-gradient(var(--cloth) 30%, #3a0f0e);
  }
</style>
