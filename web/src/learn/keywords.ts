import { ownGlossary, printedCost } from '../cards/faces';
import { explained } from '../cards/text';
import { glossaryOf } from '../game/lookup';
import type { Game } from '../lobby/games';
import type { CardFace } from '../protocol';
import type { Entry } from './rulebook';

export interface Keyword {
  name: string;
  meaning: string;
  /** The rulebook's own words. */
  ruling: string;
  example: CardFace | undefined;
}

/** In alphabetical order, each with the plainest card that has it. */
export function keywordsOf(game: Game, rulings: Entry[]): Keyword[] {
  const faces = Object.values(game.cardSet.cards)
    .filter((face) => printedCost(game, face) !== undefined)
    .sort((a, b) => a.text.length - b.text.length);
  return Object.entries({ ...glossaryOf(game), ...ownGlossary(game.cardSet) })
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
