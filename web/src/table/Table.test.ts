import { flushSync, mount, unmount } from 'svelte';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { TIDES } from '../game/testing';
import type { Connection } from '../net/connection.svelte';
import type { ClientMessage, Decision, Offer, State } from '../protocol';
import { elementOf, keyAround } from './elements';
import type { Key } from './keys';
import { routeOf } from './moves/selection';
import Table from './Table.svelte';
import { DECISIONS, NO_CARDS, position, TURN } from './testing';

vi.mock('svelte/motion', () => ({ prefersReducedMotion: { current: true } }));
vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
vi.mock('../sound/sound.svelte', () => ({ sound: { muted: true, play: vi.fn() } }));
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe = vi.fn();
    unobserve = vi.fn();
  },
);

let shown: ReturnType<typeof mount>;
afterEach(() => unmount(shown));

function sit(moves: Offer[], decision?: Decision['kind']) {
  const player = { name: 'Ada', bot: false, connected: true };
  const state: State = {
    ...{ type: 'state', number: 1, position: position(decision), moves, fresh: true },
    ...{ mulligan: null, clock: null, events: [], log: [] },
    table: {
      ...{ rules: TIDES.rules, house: {}, card_set: '', seat: 0, players: [player, player] },
      ...{ invitation: null, watch: null, watchers: 0, can_take_back: false, can_hint: false },
      rematch: { wanted_by: [], next: null },
    },
  };
  const made: number[] = [];
  let listener: (state: State) => void;
  const connection = {
    status: 'open',
    subscribe: (next: typeof listener) => ((listener = next)(state), vi.fn()),
    send: (message: ClientMessage) => message.type === 'move' && made.push(message.index),
  } as unknown as Connection;
  shown = mount(Table, {
    target: document.body,
    props: { connection, game: TIDES, cardSet: NO_CARDS },
  });
  flushSync();
  return { made, again: () => flushSync(() => listener({ ...state, moves: [...moves] })) };
}

function click(key: Key) {
  flushSync(() => elementOf(key)?.click());
}

/** Enter on a button is a click, which jsdom leaves to us. */
function arrowsAndEnter(key: Key) {
  for (let tries = 0; tries < 50 && keyAround(document.activeElement) !== key; tries++) {
    const arrow = new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true });
    flushSync(() => document.activeElement?.dispatchEvent(arrow));
  }
  flushSync(() => (document.activeElement as HTMLElement).click());
}

describe.each(Object.entries({ click, arrowsAndEnter }))('by %s', (_, press) => {
  it.each(Object.entries({ turn: TURN, ...DECISIONS }))(
    'every offer can be made: %s',
    (decision, offers) => {
      const { made, again } = sit(
        offers,
        decision === 'turn' ? undefined : (decision as Decision['kind']),
      );
      for (const offer of offers) {
        routeOf(offer).forEach(press);
        again();
      }
      expect(made).toEqual([...offers.keys()]);
    },
    60_000,
  );
});
