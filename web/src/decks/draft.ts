import type { Changes, Draft } from '../protocol';

/** A card may be called "constructor". */
export function countIn(counts: Record<string, number>, name: string): number {
  return Object.hasOwn(counts, name) ? counts[name] : 0;
}

export function sizeOf({ cards }: Draft): number {
  return Object.values(cards).reduce((sum, copies) => sum + copies, 0);
}

/** One change that does what the first and then the second would. */
export function merged(first: Changes | undefined, second: Changes | undefined): Changes {
  return { ...first, ...second, cards: { ...first?.cards, ...second?.cards } };
}

export function applied<Deck extends Draft>(deck: Deck, changes: Changes): Deck {
  const counts = Object.entries({ ...deck.cards, ...changes.cards });
  return { ...deck, ...changes, cards: Object.fromEntries(counts.filter(([, count]) => count)) };
}

/** What puts the cards and the Paragon back as they are in `before`, and touches nothing else. */
export function inverse(before: Draft, changes: Changes): Changes {
  const names = Object.keys(changes.cards ?? {});
  const cards = Object.fromEntries(names.map((name) => [name, countIn(before.cards, name)]));
  return 'paragon' in changes ? { cards, paragon: before.paragon } : { cards };
}

/** What gives `deck` the cards and the Paragon of `model`. */
export function replacement(deck: Draft, model: Draft): Changes {
  const none = Object.fromEntries(Object.keys(deck.cards).map((name) => [name, 0]));
  return { paragon: model.paragon, cards: { ...none, ...model.cards } };
}

/** Every copy of every card, in a random order. */
export function shuffled({ cards }: Draft, random = Math.random): string[] {
  return Object.entries(cards)
    .flatMap(([name, copies]) => Array.from({ length: copies }, () => ({ name, at: random() })))
    .sort((one, other) => one.at - other.at)
    .map(({ name }) => name);
}
