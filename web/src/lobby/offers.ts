import { faceOf } from '../cards/faces';
import { loadSavedDecks, type SavedDeck } from '../decks/saved';
import type { CardFace, CardSet, DeckInfo } from '../protocol';
import { loadCollection } from '../workshop/collection';
import { SAVED } from './choices';
import type { Game } from './games';

/** A deck that a player is shown when a table is set up. */
export interface Offer extends DeckInfo {
  /** What a request calls it. */
  key: string;
  face: CardFace;
  /** Why it cannot be picked. */
  problems: string[];
}

export interface SavedOffer extends Offer, SavedDeck {
  /** With the profile's workshop, if the deck needs that. */
  cardSet: CardSet;
}

export function startersOf({ decks, cardSet }: Game): Offer[] {
  return decks.map((deck) => {
    return { ...deck, key: deck.name, face: faceOf(cardSet, deck.emblem), problems: [] };
  });
}

/** The profile's decks for these games, the latest changed first. */
export async function loadSavedOffers(games: Game[]): Promise<SavedOffer[]> {
  const saved = await loadSavedDecks();
  const offersFor = async (game: Game) => {
    const decks = saved.filter(({ rules }) => rules === game.rules);
    const workshop = decks.some(({ custom }) => custom) ? await loadCollection(game) : game;
    return decks.map((deck) => {
      const { cardSet } = deck.custom ? workshop : game;
      return { ...deck, key: SAVED + deck.id, face: faceOf(cardSet, deck.emblem), cardSet };
    });
  };
  return (await Promise.all(games.map(offersFor))).flat();
}

/** Why a remembered or linked choice does not stand; or nothing, if it does. */
export function objection(key: string, saved: SavedOffer[]): string {
  if (!key.startsWith(SAVED)) return '';
  const deck = saved.find((each) => each.key === key);
  if (!deck) return 'The deck that was chosen is no longer among yours.';
  return deck.problems.length ? `${deck.name} cannot be played. ${deck.problems[0]}` : '';
}
