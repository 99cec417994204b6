<script lang="ts">
  import { useGame } from '../game/context';
  import { typeOf } from '../game/lookup';
  import type { CardFace } from '../protocol';
  import GameIcon from '../ui/GameIcon.svelte';
  import Art from './Art.svelte';
  import { RARITIES, typeLine } from './faces';
  import { nameSize, textSize } from './fit';
  import RulesText from './RulesText.svelte';

  /** A picture that fills the top of the card gives up this much to the text. */
  const LIFT = 8;
  /** Flavour that would shrink the rules below this is kept for the largest cards. */
  const EASY_SIZE = 7;

  let { face, silenced }: { face: CardFace; silenced: boolean } = $props();
  const game = $derived.by(useGame());

  const reminders = $derived(
    Object.entries(face.reminders ?? {}).map(([name, text]) => `(${name}: ${text})`),
  );
  const lines = $derived([...face.text.split('\n').filter(Boolean), ...reminders]);
  const type = $derived(typeOf(game, face.type));
  const lift = $derived(type?.shape === 'full' ? LIFT : 0);
  const sizeWithFlavor = $derived(textSize([...lines, face.flavor].filter(Boolean), lift));
</script>

<div class="frame {game.look.theme}" data-shape={type?.shape} style:--lift="{lift}cqw">
  <div class="plate">
    <div class="window"><div class="pane"><Art {face} /></div></div>
    <div class="types">
      <span>
        {typeLine(game, face)}
      </span>
      {#if type}<GameIcon name={type.icon} label={type.name} />{/if}
    </div>
    <div
      class={['text', { silenced, roomy: sizeWithFlavor >= EASY_SIZE }]}
      style:--size={textSize(lines, lift)}
      style:--size-with-flavor={sizeWithFlavor}
    >
      {#each lines as text, index (index)}<div class="rule"><RulesText {text} /></div>{/each}
      {#if face.flavor}<div class="flavor">{face.flavor}</div>{/if}
    </div>
    <div class="name" style:--size={nameSize(face.name)}><span>{face.name}</span></div>
    <div class="rarity">
      {#each { length: RARITIES.indexOf(face.rarity) + 1 }}<i></i>{/each}
    </div>
  </div>
</div>

<style>
  .frame,
  .plate,
  .plate > *,
  .pane {
    position: absolute;
  }
  .frame {
    inset: 1cqw;
    background: var(--metal);
  }
  .plate {
    inset: 2cqw;
    overflow: hidden;
    background: linear-gradient(var(--deep), var(--tint) 50%, var(--night));
  }
  .types {
    inset: 0 3cqw auto calc(var(--stat) - 2cqw);
    display: flex;
    gap: 1.5cqw;
    align-items: center;
    justify-content: end;
    height: 11cqw;
    font: 700 5.6cqw/1 var(--font-display);
    color: var(--shine);
    text-transform: uppercase;
    letter-spacing: 0.05em;
    text-shadow:
      0 0 1.5cqw var(--night),
      0 0 0.5cqw var(--night);
    white-space: nowrap;
  }
  .types span {
    padding-top: 0.5cqw;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .window {
    inset: 10.5cqw 2.5cqw auto;
    height: 58cqw;
    background: var(--metal);
  }
  .pane {
    inset: 0.8cqw;
    border-radius: inherit;
    clip-path: inherit;
  }
  .name {
    inset: calc(65cqw - var(--lift)) 0 auto;
    display: grid;
    place-content: center;
    height: 13.5cqw;
    font: 700 calc(var(--size) * 1cqw) / 1 var(--font-name);
    color: white;
    white-space: nowrap;
    text-shadow: 0 0.4cqw 0.6cqw black;
    background:
      linear-gradient(#ffffff1f, #0003),
      linear-gradient(90deg, var(--deep), var(--tint), var(--deep));
    border-block: 0.7cqw solid var(--bright);
    box-shadow: 0 0.6cqw 2cqw #0009;
  }
  .text {
    inset: calc(78cqw - var(--lift)) 2.5cqw 4cqw;
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    justify-content: center;
    padding: 1cqw 2.5cqw 8cqw;
    font-size: calc(var(--size) * 1cqw);
    line-height: 1.1;
  }
  .silenced .rule {
    text-decoration: line-through;
    opacity: 0.6;
  }
  .flavor {
    display: none;
    font-size: 0.92em;
    font-style: italic;
    color: var(--aside);
  }
  /* The stats grow on a small card, and the text keeps clear of them. */
  @container card (max-width: 125px) {
    .text {
      padding-bottom: 13cqw;
      font-size: calc(var(--size) * 0.88cqw);
    }
  }
  @container card (min-width: 160px) {
    .roomy {
      font-size: calc(var(--size-with-flavor) * 1cqw);
    }
    .roomy .flavor {
      display: block;
    }
  }
  @container card (min-width: 230px) {
    .text {
      font-size: calc(var(--size-with-flavor) * 1cqw);
    }
    .flavor {
      display: block;
    }
  }
  .rarity {
    inset: auto 0 2.4cqw;
    display: flex;
    gap: 2cqw;
    justify-content: center;
  }
  i {
    width: 3.2cqw;
    height: 3.2cqw;
    background: linear-gradient(var(--bright) 40%, var(--dull));
    box-shadow: 0 0 0 0.6cqw var(--night);
  }

  /* Cut metal and dark glass. */
  .scifi,
  .scifi .plate {
    --cut: 7cqw;
    clip-path: polygon(
      var(--cut) 0,
      calc(100% - var(--cut)) 0,
      100% var(--cut),
      100% calc(100% - var(--cut)),
      calc(100% - var(--cut)) 100%,
      var(--cut) 100%,
      0 calc(100% - var(--cut)),
      0 var(--cut)
    );
  }
  .scifi .plate {
    --cut: 5.8cqw;
  }
  .scifi .types {
    right: 5cqw;
  }
  .scifi .text {
    --keyword: var(--glow);
    --aside: #aab7d0;
    color: #f2f6ff;
    background:
      repeating-linear-gradient(#ffffff06 0 0.6cqw, transparent 0.6cqw 1.6cqw),
      linear-gradient(#070a14e6, #070a14f2);
    border-radius: 0 0 3cqw 3cqw;
    box-shadow: 0 0 0 0.4cqw var(--tint);
  }
  .scifi i {
    transform: skewX(-20deg);
  }

  /* Wood, gilt and parchment. */
  .fantasy {
    border-radius: 7cqw;
    box-shadow: 0 0 0 0.6cqw #140a04;
  }
  .fantasy .plate {
    border-radius: 5cqw;
    box-shadow: inset 0 0 0 0.5cqw #140a04;
  }
  .fantasy .text {
    --keyword: var(--deep);
    --aside: #654626;
    color: #26160a;
    background: radial-gradient(at 50% 40%, #fbf1d8 35%, #e3c996);
    border-radius: 0 0 4cqw 4cqw;
    box-shadow:
      inset 0 0 3cqw #8a5a2288,
      0 0 0 0.5cqw #140a04;
  }
  .fantasy .name {
    clip-path: polygon(0 0, 100% 0, 97.5% 50%, 100% 100%, 0 100%, 2.5% 50%);
  }
  .fantasy i {
    rotate: 45deg;
  }

  /* The window's outline tells the type. */
  [data-shape='oval'] .window {
    border-radius: 29cqw;
  }
  [data-shape='hexagon'] .window {
    clip-path: polygon(18% 0, 82% 0, 100% 50%, 82% 100%, 18% 100%, 0 50%);
  }
  [data-shape='notched'] .window {
    clip-path: polygon(
      0 0,
      100% 0,
      100% 26%,
      92% 34%,
      92% 62%,
      100% 70%,
      100% 100%,
      0 100%,
      0 70%,
      8% 62%,
      8% 34%,
      0 26%
    );
  }
  [data-shape='full'] .window {
    --subject-top: 16%;
    --subject-height: 75%;
    inset: -1cqw -1cqw auto;
    height: calc(70cqw - var(--lift));
  }
  [data-shape='rounded'] .window {
    border-radius: 3cqw;
  }
  [data-shape='arch'] .window {
    border-radius: 50% 50% 0 0 / 45% 45% 0 0;
  }
  [data-shape='tower'] .window {
    clip-path: polygon(14% 0, 86% 0, 100% 22%, 100% 100%, 0 100%, 0 22%);
  }
</style>
