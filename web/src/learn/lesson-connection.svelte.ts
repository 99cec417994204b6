import { untrack } from 'svelte';
import type {
  Answer,
  ClientMessage,
  GameDescription,
  Reply,
  ServerMessage,
  Turn,
} from '../protocol';
import { messageOf, request } from '../net/api';
import type { TableConnection } from '../table/match.svelte';

type Listener = (message: ServerMessage) => void;

/** Stands in for a table's connection. It keeps the moves so far, since the server does not. */
export class LessonConnection implements TableConnection {
  readonly status = 'open';
  readonly description: GameDescription;
  reply: Reply;
  moves = $state.raw<Answer[]>([]);

  readonly #path: string;
  #listeners: Listener[] = [];
  #queue = Promise.resolve();

  constructor(path: string, first: Reply) {
    this.#path = path;
    this.description = first.state.description as GameDescription;
    this.reply = $state.raw(first);
  }

  static async open(path: string): Promise<LessonConnection> {
    return new LessonConnection(path, await post(path, { moves: [] }));
  }

  subscribe(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    // A table subscribes in an effect, which must not run again with each reply.
    listener({ ...untrack(() => this.reply.state), fresh: true });
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  send(message: ClientMessage): void {
    const seen = this.moves;
    this.#inTurn(async () => {
      if (this.moves !== seen) return;
      if (message.type === 'move') await this.#play(seen, message.index);
      else if (message.type === 'mulligan') await this.#play(seen, message.redraw);
      else if (message.type === 'no_blocks') await this.#play(seen, this.#noBlock);
      else if (message.type === 'preview' || message.type === 'why')
        this.#tell(await post(this.#path, { moves: seen, question: message }));
    });
  }

  back(): void {
    this.#inTurn(() => this.#play(this.moves.slice(0, -1)));
  }

  restart(): void {
    this.#inTurn(() => this.#play([]));
  }

  get #noBlock(): number {
    return this.reply.state.moves.findIndex(({ kind, source }) => kind === 'block' && !source);
  }

  async #play(moves: Answer[], move?: Answer): Promise<void> {
    this.reply = await post(this.#path, { moves, move });
    this.moves = move === undefined || this.reply.refused ? moves : [...moves, move];
    this.#tell(this.reply.state);
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(work)
      .catch((error) => this.#tell({ type: 'refused', reason: messageOf(error) }));
  }

  #tell(message: ServerMessage): void {
    for (const listener of this.#listeners) listener(message);
  }
}

function post<Result>(path: string, body: Turn): Promise<Result> {
  return request(path, { method: 'POST', body });
}
