import type { GameDescription } from '../protocol';

export interface Run {
  text: string;
  bold: boolean;
}

/** The card language has these in every game. */
const HEADINGS = ['Passive', 'Active', 'Choose one'];

export const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const patterns = new WeakMap<GameDescription, RegExp>();

function boldIn(game: GameDescription): RegExp {
  const openings = [...HEADINGS, ...game.ability_words.map(({ name }) => name)].map(
    (name) => `${escaped(name)}(?: \\(\\d+\\))?:`,
  );
  // The longest first, since one keyword may begin another.
  const keywords = game.keywords
    .toSorted((a, b) => b.name.length - a.name.length)
    .map(({ name, numbered }) => `${escaped(name)}${numbered ? ' \\d+' : ''}(?![\\p{L}\\d])`);
  return new RegExp(`(?<![\\p{L}\\d])(${[...openings, ...keywords].join('|')})`, 'u');
}

/** A line of rules text, split so that its keywords can be set in bold. */
export function marked(game: GameDescription, line: string): Run[] {
  const bold = patterns.get(game) ?? boldIn(game);
  patterns.set(game, bold);
  const runs = line.split(bold).map((text, index) => ({ text, bold: index % 2 === 1 }));
  return runs.filter((run) => run.text);
}

/** The glossary's entries that the texts use, in the order of their first use. */
export function explained(texts: string[], glossary: Record<string, string>): [string, string][] {
  const words = (text: string) => ` ${text.replace(/\P{L}+/gu, ' ')} `;
  const all = words(texts.join(' '));
  const firstUse = ([term]: [string, string]) => all.indexOf(words(term));
  const used = Object.entries(glossary).filter((entry) => firstUse(entry) >= 0);
  return used.sort((one, other) => firstUse(one) - firstUse(other));
}
