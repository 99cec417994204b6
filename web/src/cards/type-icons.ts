import bundled from 'virtual:icons';
import type { CardFace } from '../protocol';
import type { IconName } from '../ui/icons';

/** Beside the type, and as the picture of a card that has none. */
export const TYPE_ICONS: Record<string, IconName | undefined> = {
  unit: 'checked-shield',
  paragon: 'crown',
  effect: 'sparkles',
  relic: 'cube',
  upgrade: 'cog',
  melee: 'broadsword',
  ranged: 'pocket-bow',
  artifact: 'stone-tower',
  spell: 'sparkles',
};

/** The paths of a card's picture. */
export function iconOf({ icon, type }: CardFace): string[] {
  return icon.length ? icon : bundled[TYPE_ICONS[type] ?? 'card-random'];
}
