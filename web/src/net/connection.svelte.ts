import type { ClientMessage, ServerMessage, State } from '../protocol';

type Listener = (message: ServerMessage) => void;

const FIRST_RETRY_MS = 300;
export const LONGEST_RETRY_MS = 4000;
/** After this long with no word from the server it is pinged; after as long again, given up. */
export const QUIET_MS = 10_000;

/** A seat at a table, a place beside it, or a profile's notices. It outlives any one socket. */
export class Connection {
  status = $state<'connecting' | 'open' | 'lost' | 'closed'>('connecting');
  closedReason = $state('');

  readonly #hello: ClientMessage;
  #listeners: Listener[] = [];
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #latest: { state: State; arrived: number } | null = null;

  constructor(hello: ClientMessage) {
    this.#hello = hello;
    this.#connect();
  }

  /** Nothing is queued while the line is down: the position may have changed by its return. */
  send(message: ClientMessage): void {
    if (this.status === 'open') this.#socket?.send(JSON.stringify(message));
  }

  subscribe(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    if (this.#latest) {
      const { state, arrived } = this.#latest;
      listener(aged(state, (performance.now() - arrived) / 1000));
    }
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  close(): void {
    this.#hangUp();
    this.status = 'closed';
  }

  #connect(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/socket`);
    socket.onopen = () => socket.send(JSON.stringify(this.#hello));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#after(QUIET_MS, () => this.#retry());
  }

  #receive(message: ServerMessage): void {
    this.#after(QUIET_MS, () => this.#ping());
    if (message.type === 'state') this.#keep(message);
    if (message.type === 'state' || message.type === 'notices') this.#open();
    if (message.type === 'closed') {
      this.closedReason = message.reason;
      if (message.retry) this.#retry();
      else this.close();
    }
    for (const listener of this.#listeners) listener(message);
  }

  #keep(state: State): void {
    const earlier = state.fresh ? undefined : this.#latest?.state;
    const log = [...(earlier?.log ?? []), ...state.log];
    const log_marks = state.log_marks && [...(earlier?.log_marks ?? []), ...state.log_marks];
    this.#latest = {
      state: { ...state, fresh: true, events: [], log, log_marks },
      arrived: performance.now(),
    };
  }

  #open(): void {
    this.#failures = 0;
    this.status = 'open';
    this.closedReason = '';
  }

  // A phone that changes network loses its socket without being told.
  #ping(): void {
    this.send({ type: 'ping' });
    this.#after(QUIET_MS, () => this.#retry());
  }

  #retry(): void {
    this.#hangUp();
    this.status = 'lost';
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#after(longest * (0.5 + Math.random() / 2), () => this.#connect());
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(milliseconds: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}

function aged(state: State, seconds: number): State {
  if (!state.clock) return state;
  const seconds_left = Math.max(0, state.clock.seconds_left - seconds);
  return { ...state, clock: { ...state.clock, seconds_left } };
}
