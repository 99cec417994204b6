// What the server and the client say to each other. It is internal: they ship together.
// The folder of each part away from the table has a protocol.ts of its own.
// Requests carry the profile's token as `Authorization: Bearer`. A refusal is `{ error: string }`.

import type { GameDescription } from './game/description';

export type Seat = 0 | 1;
/** A game's id. */
export type Rules = string;
export type PileName = 'hand' | 'deck' | 'discard' | 'bank' | 'singularity';

// HTTP

/** GET /api/lobby */
export interface Lobby {
  games: GameInfo[];
  bots: { name: string; description: string }[];
  /** The host's own, which sit at tables but do not test decks. */
  host_bots: { name: string; description: string; games: Rules[] }[];
  default_bot: string;
  default_clock: number;
  /** Where other devices reach this server, if that is not where this page came from. */
  share_origin: string | null;
}

export interface GameInfo {
  rules: Rules;
  title: string;
  blurb: string;
  description: GameDescription;
  decks: DeckInfo[];
  /** The address of its CardSet. */
  card_set: string;
  house: HouseField[];
  has_lessons: boolean;
}

export type HouseValue = boolean | number | string;

/** A house rule that a table may set. One with no `options` is a switch or a number. */
export interface HouseField {
  key: string;
  help: string;
  value: HouseValue;
  /** The key and value of the rule without which it does nothing. */
  needs: [string, string] | null;
  options: string[];
  min: number;
  max: number;
}

export interface DeckInfo {
  name: string;
  plan: string;
  faction: string;
  paragon: string | null;
  /** The card that stands for the deck. */
  emblem: string;
  cards: Record<string, number>;
}

/** Every card that a game can show, tokens too. What is at its address never changes. */
export interface CardSet {
  cards: Record<string, CardFace>;
}

export interface CardFace {
  /** The address of its own picture, in place of the icon. */
  picture?: string;
  /** Those of the sheet's own keywords that its text uses. */
  reminders?: Record<string, string>;
  name: string;
  type: string;
  faction: string;
  subtypes: string[];
  rarity: string;
  cost: number;
  attack: number;
  health: number;
  text: string;
  flavor: string;
  /** The `d` of each path of its icon, in a box of 512 by 512. */
  icon: string[];
}

/** POST /api/profiles with `{ name? }` gives `{ token, name }`. */
/** GET /api/profile, and PATCH with `{ name }`. */
export interface Profile {
  name: string;
  /** Whether it has ever sat at a table. */
  has_played?: boolean;
  /** Those not yet over, newest first. */
  tables: { id: string; rules: Rules; opponent: string | null; turn: number; your_move: boolean }[];
}

/** POST /api/tables gives `{ id }`. DELETE /api/tables/ID closes one that nobody has joined. */
export interface NewTable {
  rules: Rules;
  /** A starter deck's name, or `saved:ID` for one of the caller's own. */
  deck: string;
  /** Without it, the table waits for a friend. */
  bot?: { level: string; deck: string };
  /** Seconds a turn; 0 is no clock. Default: `default_clock` with a friend, and 0 with a bot. */
  clock?: number;
  house?: Record<string, HouseValue>;
}

/** GET /api/invitations/CODE. POST with `{ deck }` takes the seat, and gives `{ id }`. */
export interface Invitation {
  rules: Rules;
  /** With the table's house rules. */
  description: GameDescription;
  host: string;
  clock: number;
  open: boolean;
  /** The host has brought custom cards. They are in `card_set`. */
  custom: boolean;
  card_set: string;
  /** For each of the asker's saved decks, by id: why it cannot be played here. */
  refusals: Record<string, string[]>;
  /** Set if the asking profile already sits there. */
  table: string | null;
}

/** Background work, as the POST that starts it gives it, and GET or DELETE /api/errands/ID. */
export interface JobState<Result> {
  id: string;
  status: 'waiting' | 'running' | 'done' | 'cancelled' | 'failed';
  error: string | null;
  done: number;
  total: number;
  result: Result | null;
}

// GET /api/tables/ID/qr.svg is the invitation link as a QR code, for the table's maker.

// The WebSocket at /api/socket

export type ClientMessage =
  /** The first message. The answer is a State with `fresh`, or else Closed. */
  | { type: 'sit'; table: string; token: string }
  | { type: 'watch'; code: string }
  /** Make `moves[index]` of the State numbered `number`. A stale or repeated one is ignored. */
  | { type: 'move'; number: number; index: number }
  /** Indices in the hand. Both players may answer at once; only a first answer counts. */
  | { type: 'mulligan'; redraw: number[] }
  /** Do not block for the rest of this turn, starting with a block that is being asked for. */
  | { type: 'no_blocks'; number: number }
  | { type: 'concede' }
  /** Against a bot: go back to before the player's latest move. */
  | { type: 'take_back'; number: number }
  | { type: 'hint'; number: number }
  /** What each attack by this card would do. */
  | { type: 'preview'; number: number; attacker: number }
  /** Why is this not allowed? The answer is Refused. */
  | { type: 'why'; number: number; kind: MoveKind; source?: Spot; target?: Spot; place?: string }
  | { type: 'rematch' }
  | { type: 'ping' };

export type ServerMessage =
  | State
  | { type: 'refused'; reason: string }
  /** `index` is in `moves`. During the mulligan it is null, and `redraw` is set. */
  | { type: 'hint'; number: number; index: number | null; redraw: number[] | null }
  | { type: 'preview'; number: number; attacker: number; results: Preview[] }
  /** The server will now close the socket. Trying again helps only with `retry`. */
  | { type: 'closed'; reason: string; retry: boolean }
  | { type: 'pong' };

/** Sent whenever anything in it changes, and only once the change is stored. */
export interface State {
  type: 'state';
  /** Goes up whenever the position changes, by a take-back too. */
  number: number;
  table: TableInfo;
  /** With the table's house rules. It comes with `fresh`, and until the game has started. */
  description?: GameDescription;
  /** Null until both seats are taken. */
  position: Position | null;
  /** Empty unless the receiver is to move, and during the mulligan. */
  moves: Offer[];
  /** For the receiver: whether an answer is awaited, and how many cards may be swapped. */
  mulligan: { waiting: boolean; most: number; redraw: number[] } | null;
  /** The receiver has said not to block for the rest of this turn. */
  no_blocks?: boolean;
  clock: Clock | null;
  /** What has happened since the last State. Empty with `fresh`. */
  events: GameEvent[];
  /** Those events in sentences. With `fresh`, the whole game's. */
  log: string[];
  /** Nothing that the client has shown still holds: after connecting, or a take-back. */
  fresh: boolean;
}

export interface TableInfo {
  rules: Rules;
  house: Record<string, number>;
  card_set: string;
  /** Its maker has brought custom cards. */
  custom?: boolean;
  /** A move was too large for the server, so the maker has lost. */
  called_off?: boolean;
  /** Null for a spectator. */
  seat: Seat | null;
  players: [PlayerInfo, PlayerInfo | null];
  /** Codes for links. Only players get them, and `invitation` only while the seat is free. */
  invitation: string | null;
  watch: string | null;
  watchers: number;
  can_take_back: boolean;
  can_hint: boolean;
  /** Seats that have asked for a rematch. Once it is made, `next` is the page to go to. */
  rematch: { wanted_by: Seat[]; next: string | null };
}

export interface PlayerInfo {
  name: string;
  bot: boolean;
  connected: boolean;
}

export interface Clock {
  /** Whose time is running. Null in the mulligan, when it runs for both. */
  seat: Seat | null;
  /** As the message left the server. */
  seconds_left: number;
  seconds: number;
  /** Turns lost to the clock in a row, by seat. Three concede. */
  strikes: [number, number];
}

export interface Position {
  turn: number;
  active: Seat;
  to_move: Seat;
  first_player: Seat;
  outcome: { winner: Seat | null; reason: string } | null;
  players: [Player, Player];
  decision: Decision | null;
}

export interface Player {
  health: number;
  max_health: number;
  energy: number;
  max_energy: number;
  has_banked: boolean;
  has_singularity: boolean;
  paragon: { name: string; cost: number; waits: boolean } | null;
  granted: string[];
  board: Piece[];
  piles: Record<PileName, Pile>;
}

/** `cards` are those that the receiver knows, and `size` counts the rest too. */
export interface Pile {
  size: number;
  /** `cost` is there only where it is not as printed. */
  cards: { name: string; cost?: number; revealed?: true }[];
}

export interface Piece {
  id: number;
  name: string;
  type: string;
  /** "m3" or "r1" in rows; "1" and up along a line; null for Relics and Upgrades. */
  place: string | null;
  host: number | null;
  attack: number;
  health: number;
  max_health: number;
  /** Attack and health as printed on this very card. */
  printed: [number, number];
  /** The game's keywords, each with its number if it has one, and rules such as "cannot attack". */
  keywords: string[];
  counters: number;
  resting: boolean;
  silenced: boolean;
  granted: string[];
}

export interface Decision {
  seat: Seat;
  kind: 'mulligan' | 'block' | 'target' | 'card' | 'place' | 'option' | 'may' | 'salvage';
  /** The card that asks, the attacker, or the Upgrade to be saved; `id` if on the board. */
  card: { name: string; id: number | null } | null;
  /** What is attacked. */
  target: Spot | null;
  /** The sentence that the answer is for, or one for each option. */
  texts: string[];
}

export type Spot =
  | { zone: 'board'; id: number }
  | { zone: 'player'; seat: Seat }
  /** A Paragon as it waits to be played, or as the source of its passive's ability. */
  | { zone: 'paragon'; seat: Seat }
  /** `index` is in that Pile's `cards`. */
  | { zone: PileName; seat: Seat; index: number };

export type MoveKind = 'play' | 'attack' | 'use' | 'bank' | 'block' | 'choose' | 'end';

/** A legal move. What it lacks is left out: a block with no source is "do not block". */
export interface Offer {
  kind: MoveKind;
  source?: Spot;
  target?: Spot;
  place?: string;
  /** Of the ability or the option, from 1. */
  number?: number;
  /** Of an ability: its text. */
  text?: string;
  answer?: boolean;
}

/** An attack that is not blocked, worked out from what the receiver can see. */
export interface Preview {
  /** In `moves`. */
  index: number;
  attacker: { health: number; dies: boolean };
  target: { health: number; dies: boolean };
  can_be_blocked: boolean;
}

/** docs/events.md lists the kinds and their details. */
export interface GameEvent {
  kind: string;
  [detail: string]: string | number | boolean | string[] | null;
}
