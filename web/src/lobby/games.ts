import type { CardSet, GameDescription, GameInfo, Lobby } from '../protocol';
import { loadCardSet, loadLobby } from '../net/api';

export interface Game extends GameInfo, GameDescription {
  cardSet: CardSet;
}

export interface Catalogue extends Lobby {
  games: Game[];
}

/** The lobby, with the cards of each of its games. */
export async function loadCatalogue(): Promise<Catalogue> {
  const lobby = await loadLobby();
  const withCards = async (game: GameInfo) => ({
    ...game,
    ...game.description,
    cardSet: await loadCardSet(game.card_set),
  });
  return { ...lobby, games: await Promise.all(lobby.games.map(withCards)) };
}

export function gameOf(games: Game[], rules: string): Game {
  return games.find((game) => game.rules === rules) ?? games[0];
}
