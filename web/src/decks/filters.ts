import { RARITIES } from '../cards/faces';
import { explained } from '../cards/text';
import { DEAREST_BAR } from '../lobby/decks';
import type { CardFace } from '../protocol';

export const FACETS = ['faction', 'type', 'rarity', 'keyword'] as const;

export type Facet = (typeof FACETS)[number];

/** An empty string or list lets every card through. */
export interface Filter extends Record<Facet, string> {
  words: string;
  /** DEAREST_BAR stands for that cost or more. */
  costs: number[];
}

/** A card, with what it can be found by. */
export interface Indexed extends Record<Facet, string[]> {
  face: CardFace;
  words: string;
}

export function noFilter(): Filter {
  return { words: '', costs: [], faction: '', type: '', rarity: '', keyword: '' };
}

export function isFiltering(filter: Filter): boolean {
  return Object.values(filter).some(({ length }) => length);
}

/** Case, accents and the curl of an apostrophe do not count. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase();
}

/** From the cheapest, and then by name. */
export function indexed(faces: CardFace[], glossary: Record<string, string>): Indexed[] {
  return faces
    .map((face) => ({
      face,
      words: plain([face.name, face.type, ...face.subtypes, face.text].join(' ')),
      faction: [face.faction],
      type: [face.type],
      rarity: [face.rarity],
      keyword: explained([face.text], glossary).map(([keyword]) => keyword),
    }))
    .sort(({ face: a }, { face: b }) => a.cost - b.cost || a.name.localeCompare(b.name));
}

/** The values that some card has. */
export function optionsFor(facet: Facet, cards: Indexed[]): string[] {
  const values = [...new Set(cards.flatMap((card) => card[facet]))].filter(Boolean).sort();
  return facet === 'rarity' ? RARITIES.filter((rarity) => values.includes(rarity)) : values;
}

export function matching(cards: Indexed[], filter: Filter): CardFace[] {
  const words = plain(filter.words).split(/\s+/);
  const { costs } = filter;
  return cards
    .filter((card) => FACETS.every((key) => !filter[key] || card[key].includes(filter[key])))
    .filter((card) => words.every((word) => card.words.includes(word)))
    .map(({ face }) => face)
    .filter(({ cost }) => !costs.length || costs.includes(Math.min(cost, DEAREST_BAR)));
}
