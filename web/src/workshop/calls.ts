import { loadSavedDecks, type SavedDeck } from '../decks/saved';
import { ApiError, request, respond } from '../net/api';
import { profile } from '../net/profile.svelte';
import type { Check, CustomCard, Form, Icons, Imported, Question, Rules, Saved } from '../protocol';
import type { Cells } from './columns';

export type SheetFormat = 'csv' | 'xlsx';

const root = (rules: Rules) => `/api/workshop/${rules}`;

export const loadForm = (rules: Rules) => request<Form>(`${root(rules)}/form`);

export const strengthPath = (rules: Rules, id: string) => `${root(rules)}/cards/${id}/strength`;

export const fairCostPath = (rules: Rules, id: string) => `${root(rules)}/cards/${id}/fair-cost`;

export function findIcons(words: string): Promise<Icons> {
  return request(`/api/workshop-icons?${new URLSearchParams({ q: words })}`);
}

/** Trying out a text makes no profile. */
export function checkCard(rules: Rules, body: Question): Promise<Check> {
  const token = (profile.details && profile.token) ?? undefined;
  return request(`${root(rules)}/check`, { method: 'POST', body, token });
}

/** A card that has been deleted since it was opened is saved as a new one. */
export async function saveCard(rules: Rules, cells: Cells, old?: CustomCard): Promise<Saved> {
  const path = `${root(rules)}/cards`;
  if (!old) return profile.request(path, { method: 'POST', body: { cells } });
  try {
    const body = { cells, seen: old.cells };
    return await profile.request(`${path}/${old.id}`, { method: 'PUT', body });
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return saveCard(rules, cells);
    throw error;
  }
}

export async function deleteCard(rules: Rules, id: string): Promise<void> {
  await profile.request(`${root(rules)}/cards/${id}`, { method: 'DELETE' });
}

export function importSheet(rules: Rules, file: File, replace: boolean): Promise<Imported> {
  const query = new URLSearchParams({ name: file.name, replace: replace ? '1' : '' });
  return profile.request(`${root(rules)}/sheet?${query}`, { method: 'POST', body: file });
}

export function uploadPicture(rules: Rules, file: File): Promise<{ art: string }> {
  return profile.request(`${root(rules)}/pictures`, { method: 'POST', body: file });
}

export async function exportSheet(rules: Rules, format: SheetFormat): Promise<Blob> {
  const path = `${root(rules)}/sheet.${format}`;
  return (await profile.signed((token) => respond(path, { token }))).blob();
}

export function holds(deck: SavedDeck, name: string): boolean {
  return deck.paragon === name || Object.hasOwn(deck.cards, name);
}

export async function loadDecksOf(rules: Rules): Promise<SavedDeck[]> {
  return (await loadSavedDecks()).filter((deck) => deck.rules === rules);
}
