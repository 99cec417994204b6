import { profile } from '../net/profile.svelte';
import type { Changes, OpenDeck, Reading, Rules, SavedDeck } from '../protocol';

export type { SavedDeck };

/** Of both games, the latest changed first. */
export async function loadSavedDecks(): Promise<SavedDeck[]> {
  return profile.details ? profile.request('/api/decks', {}) : [];
}

export function createDeck(rules: Rules, { name, plan, paragon, cards }: Changes) {
  const body = { rules, name, plan, paragon, cards };
  return profile.request<OpenDeck>('/api/decks', { method: 'POST', body });
}

/** Without changes, it only reads the deck. */
export function syncDeck(id: string, changes?: Changes) {
  const call = changes ? ({ method: 'PATCH', body: changes } as const) : {};
  return profile.request<OpenDeck>(`/api/decks/${id}`, call);
}

export async function deleteDeck(id: string): Promise<void> {
  await profile.request(`/api/decks/${id}`, { method: 'DELETE' });
}

export function readList(rules: Rules, body: Blob) {
  const query = new URLSearchParams({ rules, file: body instanceof File ? body.name : '' });
  return profile.request<Reading>(`/api/decks/reading?${query}`, { method: 'POST', body });
}

/** The lobby, with this deck chosen. */
export function playPath({ rules, id }: SavedDeck): string {
  return `/?rules=${rules}&deck=saved:${id}`;
}
