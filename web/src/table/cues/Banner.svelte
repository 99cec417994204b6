<script lang="ts">
  let { text, isFar }: { text: string; isFar: boolean } = $props();
</script>

<div class={['banner', { far: isFar }]}><span>{text}</span></div>

<style>
  .banner {
    --side: var(--near);
    position: absolute;
    inset: 24% 0 auto;
    padding: 0.5em;
    overflow: hidden;
    font: 700 2.7em/1 var(--font-display);
    color: #fff;
    text-align: center;
    text-shadow: 0 0 0.6em var(--side);
    letter-spacing: 0.06em;
    background:
      radial-gradient(
        40% 120% at 50% 100%,
        color-mix(in srgb, var(--side) 45%, transparent),
        transparent
      ),
      linear-gradient(90deg, transparent, var(--ground) 20% 80%, transparent);
    border-block: 2px solid;
    border-image: linear-gradient(90deg, transparent, var(--side), transparent) 1;
    animation: open 1s both;
  }
  .far {
    --side: var(--far);
    font-size: 1.9em;
  }
  span {
    display: block;
    animation: pass 1s both;
  }
  @keyframes open {
    0%,
    100% {
      opacity: 0;
      scale: 1 0.2;
    }
    14%,
    80% {
      opacity: 1;
      scale: 1;
    }
  }
  @keyframes pass {
    0% {
      translate: -30%;
    }
    20% {
      translate: -1%;
    }
    78% {
      translate: 1%;
    }
    100% {
      translate: 30%;
    }
  }
</style>
