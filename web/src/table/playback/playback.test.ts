import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { GameEvent } from '../../protocol';
import { NO_CARDS, piece, position } from '../testing';
import { applyEvent } from './apply';
import { Playback } from './playback.svelte';
import { script } from './script';

const between = { seat: 1, id: 7, target_seat: 0, target_id: 1 };
const KILL: GameEvent[] = [
  { kind: 'attack', ...between },
  { kind: 'damage', ...between, amount: 3 },
  { kind: 'card', id: 1, card: 'Card 1', cause: 'destroy', ...route('board', 'discard') },
];

function route(from_zone: string, to_zone: string) {
  return { from_seat: 0, from_zone, to_seat: 0, to_zone };
}

function start(isInstant = false) {
  const options = {
    cardSet: NO_CARDS,
    viewer: 0 as const,
    play: vi.fn(),
    isInstant: () => isInstant,
  };
  return new Playback({ events: [], log: [], position: position() }, options);
}

const chapter = (turn: number) => ({
  events: KILL,
  log: [`Chapter ${turn}`],
  position: { ...position(), turn },
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('playback', () => {
  it('shows an attack in order, and then settles', () => {
    const playback = start();
    const seen = [];
    playback.push(chapter(6));
    for (; playback.busy; vi.advanceTimersToNextTimer()) {
      const [first] = playback.position.players[0].board;
      seen.push([playback.cues.at(-1)?.kind, first.id, first.health]);
    }
    expect(seen.slice(0, 4)).toEqual([
      ['arrow', 1, 3],
      ['lunge', 1, 3],
      ['number', 1, 0],
      ['shatter', 2, 3],
    ]);
    expect(playback.position).toEqual(chapter(6).position);
  });

  it('slows the last blow, and lets the loser fall before the game shows as over', () => {
    const blow = { kind: 'damage', seat: 0, id: null, target_seat: 1, target_id: null, amount: 4 };
    const cues = (...more: GameEvent[]) =>
      script([blow, ...more], 0).flatMap(({ cue }) => cue ?? []);
    expect(cues()).toMatchObject([{ kind: 'bolt', milliseconds: 240 }, { kind: 'number' }]);
    expect(cues({ kind: 'end', winner: 0, reason: 'health' })).toMatchObject([
      { kind: 'bolt', milliseconds: 720 },
      { kind: 'number' },
      { kind: 'fall', at: 'player:1' },
    ]);
    expect(cues({ kind: 'end', winner: 0, reason: 'concession' })).toEqual(cues());
  });

  it('skips to the last position, and loses no sentence', () => {
    const playback = start();
    playback.push(chapter(6));
    playback.push(chapter(7));
    playback.skip();
    expect([playback.busy, playback.position.turn]).toEqual([false, 7]);
    expect(playback.log).toEqual(['Chapter 6', 'Chapter 7']);
  });

  it('hurries when it is behind', () => {
    const timeEach = (count: number) => {
      const [playback, began] = [start(), Date.now()];
      for (let turn = 0; turn < count; turn++) playback.push(chapter(turn));
      while (playback.busy) vi.advanceTimersToNextTimer();
      return (Date.now() - began) / count;
    };
    expect(timeEach(40)).toBeLessThan(timeEach(1) / 2);
  });

  it('does not wait when motion is reduced', () => {
    const playback = start(true);
    playback.push(chapter(6));
    expect([playback.busy, playback.position.turn]).toEqual([false, 6]);
  });
});

describe('applying events', () => {
  function after(event: GameEvent) {
    const changed = position();
    applyEvent(changed, event, NO_CARDS);
    return changed;
  }

  function pieceEvent(id: number, place: string): GameEvent {
    return { ...piece(id, place), kind: 'piece', seat: 0, card: 'New' };
  }

  const ids = (event: GameEvent) =>
    after(event).players.map(({ board }) => board.map(({ id }) => id));

  it('puts a Unit at its place in the line', () => {
    expect(ids(pieceEvent(5, '2'))[0]).toEqual([1, 5, 2, 3, 4]);
  });

  it('moves a card that changes sides', () => {
    expect(ids(pieceEvent(8, '3'))).toEqual([
      [1, 2, 8, 3, 4],
      [7, 9],
    ]);
  });

  it('counts a hidden card without naming it', () => {
    const { deck, hand } = after({ kind: 'card', card: null, ...route('deck', 'hand') }).players[0]
      .piles;
    expect([deck.size, hand.size, hand.cards.length]).toEqual([4, 6, 5]);
  });

  it('passes over a kind that it does not know', () => {
    expect(after({ kind: 'eclipse' })).toEqual(position());
  });
});
