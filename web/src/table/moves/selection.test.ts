import { describe, expect, it } from 'vitest';
import type { Offer } from '../../protocol';
import { BANK, END, PLAY } from '../keys';
import { DECISIONS, hand, onBoard, TURN } from '../testing';
import { nextKeys, routeOf, step, type Path } from './selection';

/** Every move that pressing lit keys can make, and how many presses it takes. */
function explore(offers: Offer[], path: Path = []): { index: number; presses: number }[] {
  return [...nextKeys(offers, path).keys()].flatMap((key) => {
    const outcome = step(offers, path, key);
    if (outcome.kind === 'refuse') throw new Error(`${key} is lit, but refused`);
    if (outcome.kind === 'select') return explore(offers, outcome.path);
    return { index: outcome.index, presses: path.length + 1 };
  });
}

describe('selection', () => {
  it.each(Object.entries({ turn: TURN, ...DECISIONS }))(
    'reaches each offer once: %s',
    (_, offers) => {
      const reached = explore(offers).map(({ index }) => index);
      expect(reached.sort((a, b) => a - b)).toEqual([...offers.keys()]);
    },
  );

  it('spends nothing on one press', () => {
    const hasty = explore(TURN).filter(({ presses }) => presses === 1);
    expect(hasty.map(({ index }) => TURN[index].kind)).toEqual(['end']);
  });

  it('asks for a place before a target, which may depend on it', () => {
    const offer: Offer = { kind: 'play', source: hand(1), place: '2', target: onBoard(7) };
    expect(routeOf(offer)).toEqual(['hand:0:1', 'place:2', 'board:7']);
  });

  it('offers both uses of a card', () => {
    expect([...nextKeys(TURN, ['hand:0:2']).keys()]).toEqual([PLAY, BANK]);
  });

  it('undoes a press that is made again', () => {
    const path = ['hand:0:1', 'place:1'];
    expect(step(TURN, path, 'place:1')).toEqual({ kind: 'select', path: ['hand:0:1'] });
    expect(step(TURN, path, 'hand:0:1')).toEqual({ kind: 'select', path: [] });
  });

  it('starts afresh from another card, or ends the turn', () => {
    expect(step(TURN, ['hand:0:0'], 'board:1')).toEqual({ kind: 'select', path: ['board:1'] });
    expect(step(TURN, ['hand:0:0'], END)).toEqual({ kind: 'move', index: TURN.length - 1 });
  });

  it('refuses what leads nowhere', () => {
    expect(step(TURN, [], 'board:7')).toEqual({ kind: 'refuse' });
    expect(step(TURN, ['board:1'], 'board:8')).toEqual({ kind: 'refuse' });
  });
});
