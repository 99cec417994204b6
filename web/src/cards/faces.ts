import type { CardFace, CardSet, GameDescription, Piece } from '../protocol';
import { isParagon, typeOf } from '../game/lookup';
import { iconPaths } from '../ui/icon-paths.svelte';

/** From the plainest up. A token has none. */
export const RARITIES = ['common', 'uncommon', 'rare', 'legendary', 'prime'];

const setOf = new WeakMap<CardFace, CardSet>();

/** The reminders of the keywords that a set defines for itself. */
export function ownGlossary(cardSet: CardSet): Record<string, string> {
  return Object.assign({}, ...Object.values(cardSet.cards).map((face) => face.reminders));
}

/** With those that another card of its set may give it. */
export function remindersFor(face: CardFace): Record<string, string> {
  const cardSet = setOf.get(face);
  return cardSet ? ownGlossary(cardSet) : (face.reminders ?? {});
}

/** A card that the set lacks still gets a face, with only its name. */
export function faceOf(cardSet: CardSet, name: string): CardFace {
  if (Object.hasOwn(cardSet.cards, name)) {
    setOf.set(cardSet.cards[name], cardSet);
    return cardSet.cards[name];
  }
  const words = { type: '', faction: '', rarity: '', text: '', flavor: '' };
  return { name, ...words, subtypes: [], cost: 0, attack: 0, health: 0, icon: [] };
}

export function fights(game: GameDescription, face: CardFace): boolean {
  const role = typeOf(game, face.type)?.role;
  return (role === 'unit' || role === 'paragon') && face.health > 0;
}

/** Tokens, and Paragons that are only a passive, are never paid for. */
export function printedCost(game: GameDescription, face: CardFace): number | undefined {
  const unpaid = face.rarity === 'token' || (isParagon(game, face.type) && !fights(game, face));
  return unpaid ? undefined : face.cost;
}

/** The paths of a card's picture. A card with none has its type's. */
export function iconOf(game: GameDescription, { icon, type }: CardFace): string[] {
  return icon.length ? icon : iconPaths(typeOf(game, type)?.icon ?? 'card-random');
}

/** A Paragon goes by the game's own word for it. */
function typeWord(game: GameDescription, type: string): string {
  return isParagon(game, type) ? game.words.paragon : type;
}

export function typeLine(game: GameDescription, face: CardFace): string {
  const [type, subtypes] = [typeWord(game, face.type), face.subtypes];
  return subtypes.length ? `${type} · ${subtypes.join(' ')}` : type;
}

function spokenStats(game: GameDescription, face: CardFace, piece?: Piece): string[] {
  const { attack, health } = piece ?? face;
  const fullHealth = piece?.max_health ?? health;
  const stats = fights(game, face) ? [`${attack} attack`] : [];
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
export function spoken(game: GameDescription, face: CardFace, piece?: Piece): string {
  const cost = piece ? undefined : printedCost(game, face);
  const facts = [
    face.name,
    [...face.subtypes, typeWord(game, face.type)].join(' '),
    cost === undefined ? '' : `cost ${cost}`,
    ...spokenStats(game, face, piece),
    ...(piece ? spokenStates(piece) : []),
  ];
  const texts = [piece?.silenced ? '' : face.text, ...(piece?.granted ?? [])];
  return [`${facts.filter(Boolean).join(', ')}.`, ...texts].filter(Boolean).join(' ');
}
