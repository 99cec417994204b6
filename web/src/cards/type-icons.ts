import type { IconName } from '../ui/icons';

export const TYPE_ICONS: Record<string, IconName | undefined> = {
  unit: 'rank-3',
  paragon: 'crown',
  effect: 'sparkles',
  relic: 'cube',
  upgrade: 'cog',
  melee: 'broadsword',
  ranged: 'pocket-bow',
  artifact: 'stone-tower',
  spell: 'sparkles',
};
