import type { FactionLook, GameDescription } from '../protocol';
import { seeded } from './chance';

/** No faction is the default one. A faction with no look gets a colour by its name. */
export function lookOf({ factions }: GameDescription, faction: string): FactionLook {
  const wanted = faction.toLowerCase();
  const look = factions.find(({ name }) => !wanted || name.toLowerCase() === wanted)?.look;
  return (
    look ?? { hue: Math.round(seeded(faction)() * 360), chroma: 0.1, glow: null, skyline: 'hills' }
  );
}

/** The CSS variables of a faction's colours, from darkest to lightest, with hues turned by `turn` degrees. */
export function palette(game: GameDescription, faction: string, turn = 0): string {
  const look = lookOf(game, faction);
  const [hue, chroma, glow] = [look.hue - turn, look.chroma, (look.glow ?? look.hue + 35) + turn];
  return [
    `--night: oklch(0.17 ${chroma * 0.35} ${hue})`,
    `--deep: oklch(0.3 ${chroma * 0.7} ${hue})`,
    `--tint: oklch(0.5 ${chroma} ${hue})`,
    `--glow: oklch(0.8 ${chroma * 0.6 + 0.06} ${glow})`,
    `--shine: oklch(0.93 ${chroma * 0.4 + 0.02} ${glow})`,
  ].join(';');
}
