import type { CardFace, CardSet } from '../protocol';

export const isToken = (face: CardFace): boolean => face.rarity === 'token';

const wordsOf = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;

/** A name, and each way in which English might make it plural. */
function formsOf(name: string): string[] {
  const one = wordsOf(name).trim();
  const irregular = [
    one.replace(/y$/, 'ies'),
    one.replace(/fe?$/, 'ves'),
    one.replace(/man$/, 'men'),
  ];
  return [one, `${one}s`, `${one}es`, ...irregular].map((form) => ` ${form} `);
}

/** The tokens that these cards name, and those that the tokens name in turn. */
export function tokensFor(cards: CardFace[], cardSet: CardSet): CardFace[] {
  const tokens = Object.values(cardSet.cards).filter(isToken);
  const readers = new Set(cards);
  const needed = new Set<CardFace>();
  for (const { text } of readers) {
    const words = wordsOf(text);
    for (const token of tokens) {
      if (!formsOf(token.name).some((form) => words.includes(form))) continue;
      needed.add(token);
      readers.add(token);
    }
  }
  return [...needed];
}
