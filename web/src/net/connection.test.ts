import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { ClientMessage, ServerMessage, State } from '../protocol';
import { Connection, LONGEST_RETRY_MS, QUIET_MS } from './connection.svelte';

const HELLO: ClientMessage = { type: 'watch', code: 'abc' };

let sockets: FakeSocket[];
let connection: Connection;

class FakeSocket {
  sent: ClientMessage[] = [];
  closed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    sockets.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.closed = true;
  }
}

const socket = () => sockets[sockets.length - 1];
const tell = (message: ServerMessage) => socket().onmessage?.({ data: JSON.stringify(message) });
const state = (parts: Partial<State>) =>
  ({ type: 'state', clock: null, events: [], log: [], fresh: false, ...parts }) as State;

function accept(parts: Partial<State> = {}) {
  socket().onopen?.();
  tell(state({ fresh: true, ...parts }));
}

function listen(): ServerMessage[] {
  const heard: ServerMessage[] = [];
  connection.subscribe((message) => heard.push(message));
  return heard;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  sockets = [];
  connection = new Connection(HELLO);
});

afterEach(() => {
  connection.close();
  vi.useRealTimers();
});

test('it says hello first, and is open only once the server has answered', () => {
  socket().onopen?.();
  connection.send({ type: 'concede' });
  expect([connection.status, socket().sent]).toEqual(['connecting', [HELLO]]);
  tell(state({ fresh: true }));
  connection.send({ type: 'concede' });
  expect([connection.status, socket().sent]).toEqual(['open', [HELLO, { type: 'concede' }]]);
});

test('a late subscriber gets the latest state as fresh, with the whole log', () => {
  accept({ number: 1, log: ['One.'] });
  tell(state({ number: 2, log: ['Two.'], events: [{ kind: 'turn' }] }));
  expect(listen()).toEqual([state({ number: 2, log: ['One.', 'Two.'], fresh: true })]);
});

test('a fresh state starts the log again', () => {
  accept({ log: ['One.', 'Two.'] });
  tell(state({ log: ['One.'], fresh: true }));
  expect(listen()).toMatchObject([{ log: ['One.'] }]);
});

test('a replayed clock has run on', () => {
  accept({ clock: { seat: 0, seconds: 90, seconds_left: 60, strikes: [0, 0] } });
  vi.advanceTimersByTime(5000);
  expect(listen()).toMatchObject([{ clock: { seconds_left: 55 } }]);
});

test('a listener hears nothing after it unsubscribes', () => {
  const listener = vi.fn();
  connection.subscribe(listener)();
  accept();
  expect(listener).not.toHaveBeenCalled();
});

test('it comes back after a drop, and does not send what was tried meanwhile', () => {
  accept();
  socket().onclose?.();
  expect(connection.status).toBe('lost');
  connection.send({ type: 'move', number: 1, index: 0 });
  vi.advanceTimersByTime(LONGEST_RETRY_MS);
  accept();
  expect(connection.status).toBe('open');
  expect(sockets.map(({ sent }) => sent)).toEqual([[HELLO], [HELLO]]);
});

test('it waits longer after each failure, up to a limit, and less again after a success', () => {
  function wait(): number {
    const start = Date.now();
    socket().onclose?.();
    vi.advanceTimersToNextTimer();
    return Date.now() - start;
  }
  const waits = Array.from({ length: 12 }, wait);
  expect(waits[2]).toBeGreaterThan(waits[0]);
  expect(Math.max(...waits)).toBeLessThanOrEqual(LONGEST_RETRY_MS);
  accept();
  expect(wait()).toBeLessThan(waits[2]);
});

test('a quiet line is pinged, and given up only if that goes unanswered', () => {
  accept();
  vi.advanceTimersByTime(QUIET_MS);
  expect(socket().sent).toEqual([HELLO, { type: 'ping' }]);
  tell({ type: 'pong' });
  vi.advanceTimersByTime(QUIET_MS);
  expect(connection.status).toBe('open');
  vi.advanceTimersByTime(QUIET_MS);
  expect([connection.status, sockets[0].closed]).toEqual(['lost', true]);
});

test.each([
  [true, 'lost', 2],
  [false, 'closed', 1],
])('closed by the server with retry %s, it is %s', (retry, status, tries) => {
  tell({ type: 'closed', reason: 'Not now.', retry });
  socket().onclose?.();
  vi.advanceTimersByTime(LONGEST_RETRY_MS);
  expect(connection).toMatchObject({ status, closedReason: 'Not now.' });
  expect(sockets).toHaveLength(tries);
});

test('closing it stops a retry that is due', () => {
  socket().onclose?.();
  connection.close();
  vi.runAllTimers();
  expect([connection.status, sockets.length]).toEqual(['closed', 1]);
});
