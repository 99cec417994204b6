import { escaped } from '../../cards/text';
import type { CardSet, LogMark } from '../../protocol';

/** A sentence that begins something, and those that follow from it. */
export interface Entry {
  mark: LogMark | null;
  sentences: string[];
}

export function entriesOf(log: string[], marks: (LogMark | null)[]): Entry[] {
  const entries: Entry[] = [];
  for (const [at, sentence] of log.entries()) {
    if (marks[at] || !at) entries.push({ mark: marks[at], sentences: [] });
    entries.at(-1)?.sentences.push(sentence);
  }
  return entries;
}

const patterns = new WeakMap<CardSet, RegExp>();

/** The sentence in parts, of which every second one is a card's name. */
export function splitAtCards(cardSet: CardSet, sentence: string): string[] {
  if (!patterns.has(cardSet)) {
    // The longest first, since one name may begin another.
    const names = Object.keys(cardSet.cards).sort((a, b) => b.length - a.length);
    const any = names.map(escaped).join('|') || '(?!)';
    patterns.set(cardSet, new RegExp(`(?<![\\p{L}\\d])(${any})(?![\\p{L}\\d])`, 'u'));
  }
  return sentence.split(patterns.get(cardSet) as RegExp);
}
