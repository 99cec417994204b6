import { seeded } from './chance';
import type { Skyline } from './skylines';

/** Hues and chroma are OKLCH's. `glow` is the hue of the light behind the subject. */
interface Look {
  hue: number;
  chroma: number;
  glow: number;
  land: Skyline;
}

const LOOKS = new Map<string, Look>([
  ['marcolian', { hue: 24, chroma: 0.17, glow: 58, land: 'peaks' }],
  ['earthen', { hue: 155, chroma: 0.12, glow: 125, land: 'pines' }],
  ['augencore', { hue: 62, chroma: 0.12, glow: 92, land: 'stacks' }],
  ['kathari', { hue: 238, chroma: 0.13, glow: 195, land: 'domes' }],
  ['shroud', { hue: 296, chroma: 0.17, glow: 330, land: 'shards' }],
  ['universal', { hue: 262, chroma: 0.04, glow: 240, land: 'hills' }],
  ['stonewatch', { hue: 30, chroma: 0.11, glow: 68, land: 'walls' }],
  ['wildmoot', { hue: 145, chroma: 0.11, glow: 105, land: 'pines' }],
  ['gloamfen', { hue: 310, chroma: 0.1, glow: 150, land: 'reeds' }],
  ['galecourt', { hue: 256, chroma: 0.13, glow: 215, land: 'clouds' }],
  ['neutral', { hue: 68, chroma: 0.05, glow: 85, land: 'hills' }],
]);

/** A faction from a designer's own sheet gets a colour by its name. */
export function lookOf(faction: string): Look {
  const hue = Math.round(seeded(faction)() * 360);
  return LOOKS.get(faction.toLowerCase()) ?? { hue, chroma: 0.1, glow: hue + 35, land: 'hills' };
}

/** The CSS variables of a faction's colours, from darkest to lightest, with hues turned by `turn` degrees. */
export function palette(faction: string, turn = 0): string {
  const look = lookOf(faction);
  const [hue, chroma, glow] = [look.hue - turn, look.chroma, look.glow + turn];
  return [
    `--night: oklch(0.17 ${chroma * 0.35} ${hue})`,
    `--deep: oklch(0.3 ${chroma * 0.7} ${hue})`,
    `--tint: oklch(0.5 ${chroma} ${hue})`,
    `--glow: oklch(0.8 ${chroma * 0.6 + 0.06} ${glow})`,
    `--shine: oklch(0.93 ${chroma * 0.4 + 0.02} ${glow})`,
  ].join(';');
}
