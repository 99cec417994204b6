import type { Game } from '../lobby/games';
import { loadCardSet, request } from '../net/api';
import { profile } from '../net/profile.svelte';
import type { CardSet, CustomCard, CustomCardList } from '../protocol';

/** A game's cards as this profile has them. */
export interface Collection {
  cardSet: CardSet;
  /** Of the custom cards that are in play. */
  names: string[];
  /** All custom cards, drafts too. */
  cards: CustomCard[];
}

export async function collectionOf({ card_set, cards }: CustomCardList): Promise<Collection> {
  const names = cards.filter((card) => !card.problems.length).map((card) => card.name);
  return { cardSet: await loadCardSet(card_set), names, cards };
}

/** It makes no profile. */
export async function loadCollection(game: Game): Promise<Collection> {
  if (!profile.token || !profile.details) return { cardSet: game.cardSet, names: [], cards: [] };
  const call = { token: profile.token };
  return collectionOf(await request<CustomCardList>(`/api/workshop/${game.rules}`, call));
}
