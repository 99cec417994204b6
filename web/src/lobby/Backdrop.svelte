<!-- The sky behind the pages: a planet in deep space, or a valley at dusk. -->
<script lang="ts">
  import { seeded } from '../cards/chance';
  import { skyline } from '../cards/skylines';
  import type { PageLook } from '../protocol';

  const WIDTH = 240;

  let { theme = 'scifi' }: { theme?: PageLook['theme'] } = $props();

  const random = seeded('backdrop');
  const scatter = (count: number) =>
    Array.from({ length: count }, () => `M${random() * WIDTH} ${random() * 100}h0`).join('');
  const [dust, stars] = [scatter(420), scatter(70)];
  const ridges = [
    { fill: '#6d3420', d: skyline('peaks', random, 62, WIDTH) },
    { fill: '#472214', d: skyline('hills', random, 74, WIDTH) },
    { fill: '#2e170e', d: skyline('pines', random, 88, WIDTH) },
    { fill: '#170c07', d: skyline('pines', random, 100, WIDTH) },
  ];
</script>

<div class="backdrop {theme}" aria-hidden="true">
  <svg viewBox="0 0 {WIDTH} 100" preserveAspectRatio="xMidYMax slice">
    {#if theme === 'fantasy'}
      {#each ridges as { fill, d } (fill)}<path {fill} {d} />{/each}
    {:else}
      <path d={dust} stroke-width="0.14" opacity="0.6" />
    {/if}
    <path d={stars} stroke-width="0.26" opacity="0.8" />
  </svg>
  {#if theme === 'scifi'}<div class="planet"></div>{/if}
</div>

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  [stroke-width] {
    stroke: var(--spark);
    stroke-linecap: round;
  }
  .scifi {
    --spark: #dcecff;
    background:
      radial-gradient(60% 55% at 88% 8%, #5a2ea066, transparent),
      radial-gradient(55% 60% at 5% 35%, #12588a66, transparent), #050814;
  }
  .planet {
    position: absolute;
    top: 68%;
    left: 50%;
    width: 190vmax;
    height: 190vmax;
    background: #050a1a;
    border-radius: 50%;
    box-shadow:
      inset 0 3px 6px #c9f5ff,
      inset 0 1.5rem 3rem #2a9fe0aa,
      inset 0 6rem 12rem #1c3f9a99,
      0 0 1.5rem #5fdcf5aa,
      0 0 9rem #2a7de088;
    translate: -42%;
  }
  .fantasy {
    --spark: #ffd98a;
    background:
      radial-gradient(55% 42% at 50% 58%, #ffc566, #e07a3066 50%, transparent),
      linear-gradient(#1d0f14, #4a1f1c 30%, #a34e24 60%);
  }
</style>
