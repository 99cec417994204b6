// This runs as the client is built, so no Markdown reader is shipped.

import { lexer, type MarkedToken, type Token } from 'marked';
import type { Chapter, Entry } from './rulebook.ts';

function plain(tokens: Token[]): string {
  const words = (token: Token): string =>
    'tokens' in token && token.tokens ? plain(token.tokens) : 'text' in token ? token.text : '';
  return tokens.map(words).join('').replaceAll('\n', ' ');
}

function entriesOf(block: MarkedToken): Entry[] {
  if (block.type === 'space') return [];
  if (block.type === 'paragraph') return [{ labels: [], text: plain(block.tokens) }];
  if (block.type !== 'table') throw new Error(`The rules page cannot show a ${block.type}`);
  return block.rows.map(([labels, rule]) => ({
    labels: labels.text.split(', '),
    text: plain(rule.tokens),
  }));
}

/** A chapter for each second-level heading. What comes before the first is left out. */
export function readRulebook(markdown: string): Chapter[] {
  const chapters: Chapter[] = [];
  for (const block of lexer(markdown) as MarkedToken[]) {
    if (block.type === 'heading' && block.depth === 2)
      chapters.push({ title: block.text, entries: [] });
    else chapters.at(-1)?.entries.push(...entriesOf(block));
  }
  return chapters;
}
