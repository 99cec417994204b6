// Each legal move is a route: the keys to press, in order. What has been pressed so far is a path.

import type { Offer } from '../../protocol';
import { abilityKey, BANK, END, keyOf, NO, optionKey, placeKey, PLAY, YES } from '../keys';
import type { Key } from '../keys';

export type Path = readonly Key[];

/** A move that the player starts takes two presses or more, so that a stray one costs nothing. */
export function routeOf(offer: Offer): Path {
  const source = offer.source ? [keyOf(offer.source)] : [];
  const aim = [
    ...(offer.place ? [placeKey(offer.place)] : []),
    ...(offer.target ? [keyOf(offer.target)] : []),
  ];
  switch (offer.kind) {
    case 'play':
      return [...source, ...(aim.length ? aim : [PLAY])];
    case 'attack':
      return [...source, ...aim];
    case 'use':
      return [...source, abilityKey(offer.number), ...aim];
    case 'bank':
      return [...source, BANK];
    case 'block':
      return source.length ? source : [NO];
    case 'choose':
      if (aim.length) return aim;
      return [offer.number ? optionKey(offer.number) : offer.answer ? YES : NO];
    case 'end':
      return [END];
  }
}

/** As much of an offer's route as the path has followed, and the one key after that. */
export function leadOf(offer: Offer, path: Path): Path {
  const route = routeOf(offer);
  return route.slice(0, route.findIndex((key, at) => key !== path[at]) + 1);
}

/** The keys that carry the path on, each with the offers that it leads to. */
export function nextKeys(offers: Offer[], path: Path): Map<Key, Offer[]> {
  const next = new Map<Key, Offer[]>();
  for (const offer of offers) {
    const route = routeOf(offer);
    const key = route[path.length];
    if (key && path.every((pressed, at) => route[at] === pressed)) {
      next.set(key, [...(next.get(key) ?? []), offer]);
    }
  }
  return next;
}

export type Step =
  { kind: 'move'; index: number } | { kind: 'select'; path: Path } | { kind: 'refuse' };

/** A key may carry the path on, undo part of it, or start another. */
export function step(offers: Offer[], path: Path, key: Key): Step {
  const [offer] = nextKeys(offers, path).get(key) ?? [];
  if (offer) {
    const isWhole = routeOf(offer).length === path.length + 1;
    if (isWhole) return { kind: 'move', index: offers.indexOf(offer) };
    return { kind: 'select', path: [...path, key] };
  }
  if (path.includes(key)) return { kind: 'select', path: path.slice(0, path.indexOf(key)) };
  return path.length ? step(offers, [], key) : { kind: 'refuse' };
}
