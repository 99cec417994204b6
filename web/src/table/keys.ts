// Everything that can be pressed has a key, which its element carries as `data-key`.

import type { PileName, Seat, Spot } from '../protocol';

export type Key = string;

export const PLAY = 'do:play';
export const BANK = 'do:bank';
export const END = 'do:end';
export const YES = 'do:yes';
export const NO = 'do:no';

export const pieceKey = (id: number): Key => `board:${id}`;
export const playerKey = (seat: Seat): Key => `player:${seat}`;
export const placeKey = (place: string): Key => `place:${place}`;
export const abilityKey = (number = 1): Key => `do:use:${number}`;
export const optionKey = (number: number): Key => `do:option:${number}`;

export const isAction = (key: Key): boolean => key.startsWith('do:');

export function keyOf(spot: Spot): Key {
  if (spot.zone === 'board') return pieceKey(spot.id);
  return 'index' in spot ? `${spot.zone}:${spot.seat}:${spot.index}` : `${spot.zone}:${spot.seat}`;
}

export function spotOf(key: Key): Spot | undefined {
  const [zone, first, second] = key.split(':');
  if (zone === 'do' || zone === 'place') return undefined;
  if (zone === 'board') return { zone, id: Number(first) };
  const seat = Number(first) as Seat;
  if (zone === 'player' || zone === 'paragon') return { zone, seat };
  return { zone: zone as PileName, seat, index: Number(second) };
}

export function placeOf(key: Key): string | undefined {
  const [zone, place] = key.split(':');
  return zone === 'place' ? place : undefined;
}
