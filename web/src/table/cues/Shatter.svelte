<!-- Copies of something on the table, cut into shards that fly apart. -->
<script lang="ts">
  let { element, milliseconds }: { element: HTMLElement; milliseconds: number } = $props();

  /** Where the cracks meet the edge, clockwise, in hundredths. */
  const SHARDS = [
    { outline: '-10% -10%, 40% -10%', x: -0.7, y: -0.7 },
    { outline: '40% -10%, 110% -10%, 110% 25%', x: 0.6, y: -0.8 },
    { outline: '110% 25%, 110% 110%, 80% 110%', x: 0.9, y: 0.2 },
    { outline: '80% 110%, 15% 110%', x: 0, y: 0.6 },
    { outline: '15% 110%, -10% 110%, -10% -10%', x: -0.9, y: 0.1 },
  ];

  function scatter(host: HTMLElement) {
    const { x, y, width, height } = element.getBoundingClientRect();
    host.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    // A copy is drawn outside the panel that gave the original its size and colour.
    const style = getComputedStyle(element);
    for (const name of ['--hero', '--side'])
      host.style.setProperty(name, style.getPropertyValue(name));
    for (const shard of SHARDS) {
      const copy = host.appendChild(element.cloneNode(true) as HTMLElement);
      copy.style.cssText = `clip-path: polygon(48% 45%, ${shard.outline})`;
      const flown = (share: number, fall: number) =>
        `translate(${shard.x * share}%, ${shard.y * share + fall}%) rotate(${shard.x * share * 0.7}deg)`;
      const frames = [
        { transform: 'none', filter: 'brightness(2.5)' },
        { transform: flown(7, 0), filter: 'brightness(1.4)', offset: 0.2, easing: 'ease-out' },
        { transform: flown(55, 0), opacity: 1, offset: 0.6, easing: 'ease-in' },
        { transform: flown(75, 40), opacity: 0, filter: 'brightness(0.3)' },
      ];
      copy.animate(frames, { duration: milliseconds, fill: 'forwards' });
    }
  }
</script>

<div class="shards" {@attach scatter}></div>

<style>
  .shards {
    position: fixed;
  }
  .shards > :global(*) {
    position: absolute;
    inset: 0;
    border-radius: 50%;
  }
</style>
