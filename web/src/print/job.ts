// What an address asks to have printed.

import { faceOf } from '../cards/faces';
import { loadSavedDecks } from '../decks/saved';
import type { CardFace, CardSet, DeckInfo, GameDescription } from '../protocol';
import { entriesOf } from '../lobby/decks';
import type { Game } from '../lobby/games';
import { loadCollection } from '../workshop/collection';
import { isToken, tokensFor } from './tokens';

export interface Job {
  title: string;
  game: GameDescription;
  /** A deck has every copy here. Anything else has each card once. */
  cards: CardFace[];
  isDeck: boolean;
  tokens: CardFace[];
  /** What the rules themselves put on the table. One is enough. */
  extras: CardFace[];
  /** A deck's cards that its set no longer has. */
  missing: string[];
}

export async function loadJob(id: string, query: URLSearchParams, games: Game[]): Promise<Job> {
  const gameCalled = (rules: string | null) =>
    games.find((game) => game.rules === rules) ?? refuse('The link does not say which game.');

  if (!['all', 'workshop', 'starter'].includes(id)) {
    const deck =
      (await loadSavedDecks()).find((each) => each.id === id) ??
      refuse('You have no such deck. A deck belongs to the profile that made it.');
    const game = gameCalled(deck.rules);
    return deckJob(deck, game, (await loadCollection(game)).cardSet);
  }
  const game = gameCalled(query.get('rules'));
  const { title } = game;
  if (id === 'all')
    return setJob(`All of ${title}`, Object.keys(game.cardSet.cards), game, game.cardSet);
  if (id === 'workshop') {
    const { names, cardSet } = await loadCollection(game);
    return setJob(`Your ${title} cards`, names, game, cardSet);
  }
  const deck =
    game.decks.find(({ name }) => name.toLowerCase() === query.get('deck')?.toLowerCase()) ??
    refuse(`The starter decks of ${title} are ${game.decks.map(({ name }) => name).join(', ')}.`);
  return deckJob(deck, game, game.cardSet);
}

export function deckJob(deck: DeckInfo, game: GameDescription, cardSet: CardSet): Job {
  const listed = [
    ...(deck.paragon ? [faceOf(cardSet, deck.paragon)] : []),
    ...entriesOf(deck, cardSet).flatMap(({ face, copies }) => Array<CardFace>(copies).fill(face)),
  ];
  const isKnown = ({ name }: CardFace) => Object.hasOwn(cardSet.cards, name);
  const cards = listed.filter(isKnown);
  return {
    title: deck.name,
    game,
    cards,
    isDeck: true,
    tokens: tokensFor(cards, cardSet),
    extras: cards.length ? game.builtin_cards.map((name) => faceOf(cardSet, name)) : [],
    missing: [...new Set(listed.filter((face) => !isKnown(face)).map(({ name }) => name))],
  };
}

function setJob(title: string, names: string[], game: GameDescription, cardSet: CardSet): Job {
  const faces = names.map((name) => faceOf(cardSet, name));
  const extras = faces.filter(({ name }) => game.builtin_cards.includes(name));
  const tokens = new Set([...faces.filter(isToken), ...tokensFor(faces, cardSet)]);
  return {
    title,
    game,
    cards: faces.filter((face) => !isToken(face)),
    isDeck: false,
    tokens: [...tokens].filter((token) => !extras.includes(token)),
    extras,
    missing: [],
  };
}

function refuse(reason: string): never {
  throw new Error(reason);
}
