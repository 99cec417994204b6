<!-- A number or a word that rises from a card. A heavier blow is written larger. -->
<script lang="ts">
  import type { Point } from '../elements';
  import type { Cue } from '../playback/script';

  let { cue, at }: { cue: Cue & { kind: 'number' }; at: Point } = $props();
</script>

<div class="figure {cue.tone}" style="left: {at.x}px; top: {at.y}px; --force: {cue.force ?? 0}">
  {cue.text}
</div>

<style>
  .figure {
    position: fixed;
    z-index: 2;
    font: 700 calc(2em + 1.5em * var(--force)) / 1 var(--font-numbers);
    color: #fff;
    white-space: nowrap;
    text-shadow:
      0 0 0.1em #000,
      0 0.06em 0.1em #000;
    translate: -50% -65%;
    animation: pop 1.15s both;
  }
  .harm::before,
  .heal::before {
    position: absolute;
    inset: -0.42em -0.5em;
    z-index: -1;
    content: '';
  }
  .harm::before {
    background: radial-gradient(closest-side, #b80f18 45%, #ff6a1f 75%, #ffe066);
    clip-path: polygon(
      50% 0,
      61% 21%,
      85% 9%,
      81% 34%,
      100% 47%,
      81% 61%,
      89% 88%,
      63% 79%,
      49% 100%,
      37% 78%,
      11% 89%,
      19% 62%,
      0 48%,
      20% 36%,
      13% 11%,
      38% 21%
    );
  }
  .heal::before {
    background: radial-gradient(closest-side, #12803c 60%, #62f59a88 80%, transparent);
  }
  .note {
    padding: 0.25em 0.6em;
    font-size: 1.25em;
    background: #27357f;
    border: 2px solid #fff;
    border-radius: 1em;
    box-shadow: 0 0.1em 0.5em #000;
  }
  @keyframes pop {
    0% {
      transform: scale(0.3);
    }
    9% {
      transform: scale(1.4) rotate(-6deg);
    }
    22%,
    72% {
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateY(-0.7em);
    }
  }
</style>
