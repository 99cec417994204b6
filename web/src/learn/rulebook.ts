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

/** Whether the texts hold every word of the query. A rule's number must match whole. */
export function matches(query: string, ...texts: string[]): boolean {
  const all = texts.join(' ').toLowerCase();
  const holds = (word: string) =>
    /^[plc]\d+$/.test(word) ? all.split(/\W/).includes(word) : all.includes(word);
  return query.toLowerCase().split(/\s+/).every(holds);
}

export function searched(chapters: Chapter[], query: string): Chapter[] {
  return chapters
    .map(({ title, entries }) => ({
      title,
      entries: entries.filter(({ labels, text }) => matches(query, ...labels, text)),
    }))
    .filter(({ entries }) => entries.length);
}
