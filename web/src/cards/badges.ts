import type { GameDescription, KeywordInfo, Piece } from '../protocol';

export interface Badge extends Pick<KeywordInfo, 'name' | 'icon' | 'color'> {
  frame?: KeywordInfo['frame'];
  number?: string;
}

const OTHER_RULE: Badge = { name: 'Special rules', icon: 'scroll-unfurled', color: '#e2d5bd' };
const SILENCED: Badge = { name: 'Silenced', icon: 'silence', color: '#e4c6ff' };

/** The badge of one of the game's keywords, with or without a number after it. */
export function badgeOf(game: GameDescription, written: string): Badge | undefined {
  const [name, number] = written.split(/ (?=\d+$)/);
  const keyword = game.keywords.find((each) => each.name === name);
  if (keyword) return { ...keyword, number };
  // A name that the game lacks is a sheet's own keyword. Rules such as "cannot block" have none.
  return /^\p{Ll}/u.test(name) ? undefined : { ...OTHER_RULE, name, number };
}

/** Rules such as "cannot block" share one badge; the enlarged card spells them out. */
export function badgesOf(game: GameDescription, { keywords, silenced, granted }: Piece): Badge[] {
  const own = keywords.flatMap((keyword) => badgeOf(game, keyword) ?? []);
  const hasOtherRules = own.length < keywords.length || granted.length > 0;
  return [...(silenced ? [SILENCED] : []), ...own, ...(hasOtherRules ? [OTHER_RULE] : [])];
}
