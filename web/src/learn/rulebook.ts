import { topicsOf } from './topics.ts';

export interface Entry {
  /** Rules' numbers or keywords. A plain paragraph has none. */
  labels: string[];
  text: string;
}

export interface Chapter {
  title: string;
  entries: Entry[];
}

/** The id of a rule's, a keyword's or a chapter's place on the page. */
export const anchorOf = (label: string): string => label.toLowerCase().replace(/\W+/g, '-');

/** Whether the texts are on the query's topic, or hold all its words. A rule's number matches whole. */
export function matches(query: string, ...texts: string[]): boolean {
  const isOnTopic = topicsOf(query).some(({ pattern }) => texts.some((text) => pattern.test(text)));
  const all = texts.join(' ').toLowerCase();
  const holds = (word: string) =>
    /^[plc]\d+$/.test(word) ? all.split(/\W/).includes(word) : all.includes(word);
  return isOnTopic || query.toLowerCase().split(/\s+/).every(holds);
}

export function searched(chapters: Chapter[], query: string): Chapter[] {
  return chapters
    .map(({ title, entries }) => ({
      title,
      entries: entries.filter(({ labels, text }) => matches(query, ...labels, text)),
    }))
    .filter(({ entries }) => entries.length);
}
