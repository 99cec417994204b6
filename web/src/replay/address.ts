// What a replay's link says: the move, the view, and whether it opens on the review.

import type { Seat, View } from '../protocol';

export interface Bookmark {
  move: number;
  view: View;
  review: boolean;
}

export function readBookmark(search: string): Bookmark {
  const query = new URLSearchParams(search);
  const view = query.get('view');
  return {
    move: Math.max(0, Math.trunc(Number(query.get('move'))) || 0),
    view: view === 'p1' || view === 'p2' ? view : 'all',
    review: query.has('review'),
  };
}

export function pathTo(id: string, { move, view, review }: Bookmark): string {
  return `/replay/${id}?move=${move}&view=${view}${review ? '&review' : ''}`;
}

export const seatOf = (view: View): Seat | null => (({ p1: 0, p2: 1, all: null }) as const)[view];
