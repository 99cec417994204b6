import type { CardFace, CardSet, Piece } from '../protocol';

const FIGHTERS = ['unit', 'paragon', 'melee', 'ranged'];

/** From the plainest up. A token has none. */
export const RARITIES = ['common', 'uncommon', 'rare', 'legendary', 'prime'];

/** A card that the set lacks still gets a face, with only its name. */
export function faceOf(cardSet: CardSet, name: string): CardFace {
  if (Object.hasOwn(cardSet.cards, name)) return cardSet.cards[name];
  const words = { type: '', faction: '', rarity: '', text: '', flavor: '' };
  return { name, ...words, subtypes: [], cost: 0, attack: 0, health: 0, icon: [] };
}

export function fights(face: CardFace): boolean {
  return FIGHTERS.includes(face.type) && face.health > 0;
}

/** Tokens, and Paragons that are only a passive, are never paid for. */
export function printedCost(face: CardFace): number | undefined {
  const unpaid = face.rarity === 'token' || (face.type === 'paragon' && !fights(face));
  return unpaid ? undefined : face.cost;
}

export function typeLine({ type, subtypes }: CardFace): string {
  return subtypes.length ? `${type} · ${subtypes.join(' ')}` : type;
}

function spokenStats(face: CardFace, piece?: Piece): string[] {
  const { attack, health } = piece ?? face;
  const fullHealth = piece?.max_health ?? health;
  const stats = fights(face) ? [`${attack} attack`] : [];
  if (fullHealth > 0)
    stats.push(`${health}${health < fullHealth ? ` of ${fullHealth}` : ''} health`);
  return stats;
}

function spokenStates({ keywords, counters, silenced, resting }: Piece): string[] {
  const states = [...keywords];
  if (counters) states.push(counters === 1 ? '1 counter' : `${counters} counters`);
  if (silenced) states.push('silenced');
  if (resting) states.push('resting');
  return states;
}

/** All that the card shows, for a screen reader. */
export function spoken(face: CardFace, piece?: Piece): string {
  const cost = piece ? undefined : printedCost(face);
  const facts = [
    face.name,
    [...face.subtypes, face.type].join(' '),
    cost === undefined ? '' : `cost ${cost}`,
    ...spokenStats(face, piece),
    ...(piece ? spokenStates(piece) : []),
  ];
  const texts = [piece?.silenced ? '' : face.text, ...(piece?.granted ?? [])];
  return [`${facts.filter(Boolean).join(', ')}.`, ...texts].filter(Boolean).join(' ');
}
