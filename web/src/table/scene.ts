// What stays the same for a whole game, and the words that go with it.

import type { CardSet, GameDescription, PileName, Position, Seat, Spot } from '../protocol';
import { cardAt } from './position';

export interface Scene {
  game: GameDescription;
  cardSet: CardSet;
  /** Null for a spectator. */
  viewer: Seat | null;
  names: [string, string];
}

/** The seat that is drawn at the bottom. */
export const nearSeat = (scene: Scene): Seat => scene.viewer ?? 0;

export function whose(scene: Scene, seat: Seat): string {
  return seat === scene.viewer ? 'Your' : `${scene.names[seat]}’s`;
}

export const pileName = (scene: Scene, pile: PileName): string => scene.game.zones[pile] ?? pile;

export function nameAt(scene: Scene, position: Position, spot: Spot): string {
  if (spot.zone !== 'player') return cardAt(position, spot) ?? 'a hidden card';
  return spot.seat === scene.viewer ? 'you' : scene.names[spot.seat];
}

export function placeName(place: string): string {
  const row = { m: 'melee slot', r: 'ranged slot' }[place.charAt(0)];
  return row ? `${row} ${place.slice(1)}` : `place ${place} in the line`;
}

export const cardCount = (count: number): string => `${count} ${count === 1 ? 'card' : 'cards'}`;
