<!-- A card that is being played, held up for all to read. It comes from its player's side. -->
<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import type { CardFace } from '../../protocol';

  let { face, isFar, isBrief }: { face: CardFace; isFar: boolean; isBrief: boolean } = $props();
</script>

<div class={['spotlight', { far: isFar, brief: isBrief }]}><Card {face} /></div>

<style>
  .spotlight {
    --side: var(--near);
    --from: 90%;
    position: absolute;
    top: 44%;
    left: 50%;
    width: min(17em, 52vh);
    border-radius: 1em;
    box-shadow:
      0 0 2em 0.2em var(--side),
      0 0 7em 4em #000b;
    translate: -50% -50%;
    animation: present 1.15s both;
  }
  .far {
    --side: var(--far);
    --from: -90%;
  }
  .brief {
    width: min(12em, 40vh);
    animation-duration: 0.55s;
  }
  /* The game does not wait for it, so it keeps out of the way. */
  @media (prefers-reduced-motion: reduce) {
    .spotlight {
      inset: 3.2em 0.5em auto auto;
      width: min(10em, 24vh);
      box-shadow: 0 0 1em #000;
      translate: none;
    }
    .brief {
      display: none;
    }
  }
  @keyframes present {
    0% {
      opacity: 0;
      transform: translateY(var(--from)) scale(0.3) rotateY(80deg);
    }
    16% {
      transform: scale(1.05);
    }
    24%,
    84% {
      opacity: 1;
      filter: none;
      transform: none;
    }
    100% {
      opacity: 0;
      filter: brightness(3);
      transform: scale(1.15);
    }
  }
</style>
