import { printedCost } from '../cards/faces';
import { explained } from '../cards/text';
import type { CardFace, CardSet } from '../protocol';
import type { Entry } from './rulebook';

export interface Keyword {
  name: string;
  meaning: string;
  /** The rulebook's own words. */
  ruling: string;
  example: CardFace | undefined;
}

/** In alphabetical order, each with the plainest card that has it. */
export function keywordsOf({ cards, keywords }: CardSet, rulings: Entry[]): Keyword[] {
  const faces = Object.values(cards)
    .filter((face) => printedCost(face) !== undefined)
    .sort((a, b) => a.text.length - b.text.length);
  return Object.entries(keywords)
    .map(([name, meaning]) => {
      const isIn = (texts: string[]) => explained(texts, { [name]: meaning }).length > 0;
      const ruling = rulings.find(({ labels }) => isIn(labels))?.text ?? '';
      const example =
        faces.find(({ text }) => text.startsWith(name) && isIn([text])) ??
        faces.find(({ text }) => isIn([text]));
      return { name, meaning, ruling, example };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}
