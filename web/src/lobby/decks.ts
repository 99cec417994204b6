import { faceOf, RARITIES } from '../cards/faces';
import type { CardFace, CardSet, DeckInfo } from '../protocol';

export const DEAREST_BAR = 7;

export interface Entry {
  face: CardFace;
  copies: number;
}

/** The deck's cards from the cheapest, without its Paragon. */
export function entriesOf(deck: DeckInfo, cardSet: CardSet): Entry[] {
  return Object.entries(deck.cards)
    .map(([name, copies]) => ({ face: faceOf(cardSet, name), copies }))
    .sort(({ face: a }, { face: b }) => a.cost - b.cost || a.name.localeCompare(b.name));
}

export function cardCount(entries: Entry[]): number {
  return entries.reduce((sum, { copies }) => sum + copies, 0);
}

/** How many cards cost 1 or less, 2, 3 and so on, up to DEAREST_BAR or more. */
export function costCurve(entries: Entry[]): number[] {
  const bar = ({ face }: Entry) => Math.min(Math.max(face.cost, 1), DEAREST_BAR) - 1;
  return Array.from({ length: DEAREST_BAR }, (_, index) =>
    cardCount(entries.filter((entry) => bar(entry) === index)),
  );
}

/** The emblem, and then the two rarest of the other cards. */
export function highlights(deck: DeckInfo, cardSet: CardSet): CardFace[] {
  const rarest = entriesOf(deck, cardSet)
    .map(({ face }) => face)
    .filter((face) => face.name !== deck.emblem)
    .sort((a, b) => RARITIES.indexOf(b.rarity) - RARITIES.indexOf(a.rarity));
  return [faceOf(cardSet, deck.emblem), ...rarest.slice(0, 2)];
}
