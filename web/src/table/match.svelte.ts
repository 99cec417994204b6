// A live game: the only part of the table that speaks to the server.

import { prefersReducedMotion } from 'svelte/motion';
import type {
  CardSet,
  ClientMessage,
  GameDescription,
  Hint,
  Offer,
  Position,
  Preview,
  ServerMessage,
  State,
} from '../protocol';
import type { Connection } from '../net/connection.svelte';
import { sound } from '../sound/sound.svelte';
import { pieceKey, type Key } from './keys';
import { markedRedraw, rememberRedraw } from './mulligan-marks';
import type { Attempt } from './moves/attempt';
import { Controls, type Game } from './moves/controls.svelte';
import { Playback } from './playback/playback.svelte';
import type { Scene } from './scene';

/** What a table needs of a connection. A lesson has no socket, and offers this much. */
export type TableConnection = Pick<Connection, 'status' | 'send' | 'subscribe'>;

export type StartedState = State & { position: Position };

export const hasStarted = (message: ServerMessage): message is StartedState =>
  message.type === 'state' && message.position !== null;

interface Notice {
  text: string;
  tone: 'refusal' | 'hint' | 'news';
  /** The topic of the rule that it turns on. */
  rule?: string;
  /** The cards that it speaks of. */
  pointed?: Key[];
}

const NO_SERVER = 'The server is not answering, so nothing has changed.';
const NO_OFFERS: Offer[] = [];
const NOTICE_LIFE = 5000;

const isEnd = (offer: Offer): boolean => offer.kind === 'end';

export class Match implements Game {
  /** The newest, which the playback may not have reached. */
  state: StartedState;
  /** When it arrived, by `performance.now()`. */
  arrived = $state(performance.now());
  previews = $state.raw<Preview[]>([]);
  notice = $state.raw<Notice>();
  /** A lesson that cannot be finished from here sets this, since ending the turn will not help. */
  isStuck = $state(false);
  /** Those that a coach would swap. */
  advisedRedraw = $state.raw<number[]>();

  readonly scene: Scene;
  readonly playback: Playback;
  readonly controls: Controls;

  readonly #connection: TableConnection;
  /** Kept while the position is the same, so that news of a spectator undoes no selection. */
  #moves: Offer[];
  #isAwaitingAnswer = $state(false);
  #redraw: number[];
  /** The turn that the player has asked to end, until that can be sent. */
  #ending = $state<number>();
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    connection: TableConnection,
    game: GameDescription,
    cardSet: CardSet,
    first: StartedState,
  ) {
    this.#connection = connection;
    this.state = $state.raw(first);
    this.#moves = $state.raw(first.moves);
    this.#redraw = $state.raw(first.mulligan ? markedRedraw() : []);
    const viewer = first.table.seat;
    const players = () => this.state.table.players;
    this.scene = {
      game,
      cardSet,
      viewer,
      get names(): Scene['names'] {
        return [players()[0].name, players()[1]?.name ?? ''];
      },
    };
    this.playback = new Playback(first, {
      cardSet,
      viewer,
      play: (name) => sound.play(name),
      isInstant: () => prefersReducedMotion.current || document.hidden,
    });
    this.controls = new Controls(this);
    this.#previewBlocks();
  }

  get position(): Position {
    return this.playback.position;
  }

  get isConnected(): boolean {
    return this.#connection.status === 'open';
  }

  /** Whether what is shown is what the server has, so that a move can be made from it. */
  get isCurrent(): boolean {
    return !this.playback.busy && !this.#isAwaitingAnswer && this.isConnected;
  }

  get offers(): Offer[] {
    return this.isCurrent ? this.#moves : NO_OFFERS;
  }

  /** Whether the server waits for this player, though the table may not show it yet. */
  get isToMove(): boolean {
    return this.#moves.length > 0;
  }

  /** The cards of the opening hand that are marked to be swapped. */
  get redraw(): number[] {
    return this.#redraw;
  }

  set redraw(marked: number[]) {
    this.#redraw = marked;
    rememberRedraw(marked);
  }

  /** The turn on show is the player's own and is still going, whatever is being acted out. */
  get canEndTurn(): boolean {
    const { turn, active, decision, outcome } = this.state.position;
    const isOwnTurn = active === this.scene.viewer && turn > 0 && turn === this.position.turn;
    const isOffered = this.#moves.some(isEnd) || (decision !== null && decision.seat !== active);
    return isOwnTurn && isOffered && !outcome && !this.isEndingTurn;
  }

  get isEndingTurn(): boolean {
    return this.#ending !== undefined;
  }

  get prompt(): string {
    if (!this.isConnected) return 'Waiting for the server…';
    if (this.isStuck && this.isCurrent) return 'Nothing is left to do. Go back a move, or restart.';
    const isOwnMove = this.position.to_move === this.scene.viewer;
    return this.isCurrent || !isOwnMove ? this.controls.prompt : '';
  }

  get canHint(): boolean {
    const isAsked = this.offers.length > 0 || this.state.mulligan?.waiting === true;
    return this.state.table.can_hint && isAsked;
  }

  receive(message: ServerMessage): void {
    if (hasStarted(message)) {
      this.#update(message);
    } else if (message.type === 'refused') {
      this.#isAwaitingAnswer = false;
      this.#ending = undefined;
      this.#notify({ text: message.reason, tone: 'refusal', rule: message.rule });
      sound.play('refuse');
    } else if (message.type === 'preview' && message.number === this.state.number) {
      this.previews = [...this.previews, ...message.results];
    } else if (message.type === 'hint' && message.number === this.state.number) {
      this.#advise(message);
    }
  }

  move(index: number): void {
    this.#isAwaitingAnswer = true;
    this.#connection.send({ type: 'move', number: this.state.number, index });
  }

  /** It waits for the answer to the move before, or for the other player's block. */
  endTurn(): void {
    if (!this.canEndTurn) return;
    this.#ending = this.position.turn;
    this.#endIfAsked();
  }

  preview(attacker: number): void {
    this.#connection.send({ type: 'preview', number: this.state.number, attacker });
  }

  explain(attempt: Attempt): void {
    if (this.isCurrent)
      this.#connection.send({ type: 'why', number: this.state.number, ...attempt });
  }

  dismissNotice(): void {
    this.notice = undefined;
  }

  answerMulligan(): void {
    this.dismissNotice();
    this.#send({ type: 'mulligan', redraw: this.redraw });
  }

  request(type: 'no_blocks' | 'take_back' | 'hint'): void {
    this.#send({ type, number: this.state.number });
  }

  /** An opponent who has never come to the table can be left with no result. */
  get canCancel(): boolean {
    const { seat, players } = this.state.table;
    return seat !== null && !!players[1 - seat]?.expected;
  }

  cancel(): void {
    this.#send({ type: 'cancel' });
  }

  concede(): void {
    this.#send({ type: 'concede' });
  }

  #send(message: ClientMessage): void {
    if (this.isConnected) this.#connection.send(message);
    else this.#notify({ text: NO_SERVER, tone: 'refusal' });
  }

  #update(state: StartedState): void {
    const hasMovedOn = state.fresh || state.number !== this.state.number;
    if (hasMovedOn) {
      this.#moves = state.moves;
      this.#isAwaitingAnswer = false;
      this.previews = [];
      this.notice = undefined;
    }
    if (!state.mulligan && this.redraw.length) this.redraw = [];
    if (state.fresh) this.#ending = undefined;
    this.state = state;
    this.arrived = performance.now();
    if (state.fresh) this.playback.reset(state);
    else this.playback.push(state);
    if (!hasMovedOn) return;
    if (state.taken_back) this.#notify({ text: `Taken back: ${state.taken_back}.`, tone: 'news' });
    this.#previewBlocks();
    this.#endIfAsked();
  }

  #previewBlocks(): void {
    const { decision } = this.state.position;
    if (this.isToMove && decision?.kind === 'block' && decision.card?.id)
      this.preview(decision.card.id);
  }

  #endIfAsked(): void {
    if (this.#ending === undefined || this.#isAwaitingAnswer) return;
    const { turn, outcome, decision, active } = this.state.position;
    const isOff = turn !== this.#ending || outcome !== null || decision?.seat === active;
    const index = this.#moves.findIndex(isEnd);
    if (!isOff && index >= 0) this.move(index);
    if (isOff || index >= 0) this.#ending = undefined;
  }

  #advise({ index, redraw, words, why, pieces }: Hint): void {
    const offer = index === null ? undefined : this.offers[index];
    if (offer) this.controls.suggest(offer);
    else if (redraw) this.redraw = redraw;
    else return;
    const pointed = pieces.map(pieceKey);
    this.#notify({ text: `Hint: ${words}. ${why}`.trim(), tone: 'hint', pointed });
  }

  /** A hint stays for as long as the position does. */
  #notify(notice: Notice): void {
    this.notice = notice;
    clearTimeout(this.#noticeTimer);
    if (notice.tone === 'hint') return;
    const life = notice.rule ? 2 * NOTICE_LIFE : NOTICE_LIFE;
    this.#noticeTimer = setTimeout(() => (this.notice = undefined), life);
  }
}
