import type { Piece } from '../protocol';
import type { IconName } from '../ui/icons';

export interface Badge {
  icon: IconName;
  colour: string;
  number?: string;
}

const KEYWORDS: Record<string, Badge | undefined> = {
  Taunt: { icon: 'bordered-shield', colour: '#dfe9f5' },
  Defender: { icon: 'bordered-shield', colour: '#dfe9f5' },
  Armor: { icon: 'breastplate', colour: '#b5cde6' },
  Drain: { icon: 'drop', colour: '#ff9aa8' },
  Deadly: { icon: 'death-skull', colour: '#b7f57a' },
  Evasive: { icon: 'wingfoot', colour: '#9ff0ff' },
  'Battle Ready': { icon: 'power-lightning', colour: '#ffe06b' },
  Armed: { icon: 'ray-gun', colour: '#ffb27a' },
  Pacifist: { icon: 'dove', colour: '#ffffff' },
  Shielded: { icon: 'bubble-field', colour: '#8fd3ff' },
  Invulnerable: { icon: 'cut-diamond', colour: '#fff0a8' },
  Decay: { icon: 'biohazard', colour: '#cbe070' },
  Salvage: { icon: 'recycle', colour: '#ffcf7d' },
};
const OTHER_RULE: Badge = { icon: 'scroll-unfurled', colour: '#e2d5bd' };
const SILENCED: Badge = { icon: 'silence', colour: '#e4c6ff' };

/** The badge of a keyword such as "Armor 2", if it has one of its own. */
export function badgeOf(keyword: string): Badge | undefined {
  const [name, number] = keyword.split(/ (?=\d+$)/);
  const badge = KEYWORDS[name];
  return badge && { ...badge, number };
}

/** Rules such as "cannot block" share one badge; the enlarged card spells them out. */
export function badgesOf({ keywords, silenced, granted }: Piece): Badge[] {
  const own = keywords.flatMap((keyword) => badgeOf(keyword) ?? []);
  const hasOtherRules = own.length < keywords.length || granted.length > 0;
  return [...(silenced ? [SILENCED] : []), ...own, ...(hasOtherRules ? [OTHER_RULE] : [])];
}
