// The cards marked in an opening hand, kept so that a reload does not lose them.

import { recall, remember } from '../net/storage';

const KEY = 'redraw';
const table = (): string => `${location.pathname}${location.search} `;

export function markedRedraw(): number[] {
  const kept = recall(KEY);
  if (!kept?.startsWith(table())) return [];
  return kept.slice(table().length).split(',').filter(Boolean).map(Number);
}

export const rememberRedraw = (marked: number[]): void => remember(KEY, table() + marked.join());
