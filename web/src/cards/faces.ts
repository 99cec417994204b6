import type { CardFace, CardSet, Piece } from '../protocol';

/** A card that the set lacks still gets a face, with only its name. */
export function faceOf(cardSet: CardSet, name: string): CardFace {
  if (Object.hasOwn(cardSet.cards, name)) return cardSet.cards[name];
  const words = { type: '', faction: '', rarity: '', text: '', flavor: '' };
  return { name, ...words, subtypes: [], cost: 0, attack: 0, health: 0, icon: [] };
}

export function spoken(face: CardFace, piece?: Piece): string {
  const { attack, health } = piece ?? face;
  return `${face.name}, ${face.type}, cost ${face.cost}, ${attack} attack, ${health} health. ${face.text}`;
}
