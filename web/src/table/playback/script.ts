// Turns events into beats: what to show and sound for each, and how long to dwell on it.

import type { sound } from '../../sound/sound.svelte';
import type { GameEvent, Seat } from '../../protocol';
import { pieceKey, playerKey, type Key } from '../keys';

export type Cue =
  | { kind: 'banner'; seat: Seat }
  | { kind: 'spotlight'; seat: Seat; card: string; isOwn: boolean }
  | { kind: 'arrow'; from: Key; to: Key }
  | { kind: 'lunge' | 'bolt'; from: Key; to: Key; milliseconds: number }
  | { kind: 'land'; at: Key; card: string }
  | { kind: 'pulse' | 'shatter' | 'fall'; at: Key }
  /** A blow has a `force`, from 0 to 1. */
  | { kind: 'number'; at: Key; text: string; tone: 'harm' | 'heal' | 'note'; force?: number };

export type Sound = Parameters<typeof sound.play>[0];

export interface Beat {
  event?: GameEvent;
  cue?: Cue;
  sound?: Sound;
  /** Milliseconds until the next beat. */
  pause: number;
}

const STRIKE_MS = 300;
const BOLT_MS = 240;
/** The blow that ends the game comes this many times as slowly. */
const SUSPENSE = 3;
/** A blow of this much damage is shown as hard as any. */
const MIGHTY = 9;

/** `attacker` is a card whose attack was declared before these events, and has yet to land. */
export function script(events: GameEvent[], viewer: Seat | null, attacker?: number | null): Beat[] {
  const fallen = fallenIn(events);
  const lastBlow = events.findLast(
    (event) => event.kind === 'damage' && fallen.includes(target(event)),
  );
  const attackers = events.flatMap(({ kind, id }) => (kind === 'attack' ? [id] : []));
  const arriving = new Set<unknown>();
  const beats: Beat[] = [];
  for (const [at, event] of events.entries()) {
    if (event.kind === 'attack') attacker = event.id as number;
    if (event.kind === 'turn') attacker = null;
    if (event.kind === 'card' && event.to_zone === 'board') arriving.add(event.id);
    if (event.kind === 'damage' && events[at - 1]?.kind !== 'damage') {
      const end = events.findIndex((each, index) => index > at && each.kind !== 'damage');
      const blows = events.slice(at, end < 0 ? undefined : end);
      const strike = attacker ? blows.find((blow) => blow.id === attacker) : undefined;
      beats.push(...approach(blows, strike, lastBlow && blows.includes(lastBlow) ? SUSPENSE : 1));
      if (strike) attacker = null;
    }
    if (event.kind === 'end') {
      beats.push(...fallen.map((key) => ({ cue: { kind: 'fall', at: key } as const, pause: 0 })));
      if (fallen.length) beats.push({ sound: 'fall', pause: 1100 });
    }
    const isLanding = event.kind === 'piece' && arriving.delete(event.id);
    const beat = { event, pause: 0, ...(isLanding ? landing(event) : staging(event, viewer)) };
    // An attacker rests from the moment that it attacks, but is shown so only afterwards.
    if (event.kind === 'piece' && attackers.includes(event.id))
      beat.event = { ...event, resting: false };
    if (event === lastBlow) beat.pause = 200;
    beats.push(landsWith(event, events[at + 1]) ? { ...beat, pause: 0 } : beat);
  }
  return beats;
}

/** The players whose health these events take to its end. */
function fallenIn(events: GameEvent[]): Key[] {
  const end = events.find(({ kind }) => kind === 'end');
  if (end?.reason !== 'health' && end?.reason !== 'both fell') return [];
  return ([0, 1] as const).filter((seat) => seat !== end.winner).map(playerKey);
}

/** An attacker's own blow is a lunge. Any other damage flies from its source. */
function approach(blows: GameEvent[], strike: GameEvent | undefined, slowness: number): Beat[] {
  const kind = strike ? 'lunge' : 'bolt';
  const milliseconds = (strike ? STRIKE_MS : BOLT_MS) * slowness;
  const cues = (strike ? [strike] : blows)
    .map((blow) => ({ kind, from: actor(blow), to: target(blow), milliseconds }) as const)
    .filter(({ from, to }) => from !== to);
  if (!cues.length) return [];
  return [...cues.map((cue) => ({ cue, pause: 0 })), { sound: 'attack', pause: milliseconds }];
}

/** An Upgrade only joins the card that carries it. */
function landing(event: GameEvent): Partial<Beat> {
  const cue: Cue = event.host
    ? { kind: 'pulse', at: pieceKey(event.host as number) }
    : { kind: 'land', at: actor(event), card: event.card as string };
  return { cue, sound: 'land', pause: 340 };
}

/** Blows, deaths and bonuses that come in a run are shown as one. */
function landsWith(event: GameEvent, next: GameEvent | undefined): boolean {
  if (event.kind !== next?.kind) return false;
  if (event.kind === 'card') return event.from_zone === 'board' && next.from_zone === 'board';
  return ['damage', 'gain_health', 'change'].includes(event.kind);
}

function staging(event: GameEvent, viewer: Seat | null): Partial<Beat> {
  const amount = event.amount as number;
  // A player needs no time to take in what they have just chosen.
  const isOwn = event.seat === viewer;
  const note = (
    text: string,
    tone: 'heal' | 'note' = 'note',
    at = actor(event),
  ): Partial<Beat> => ({
    cue: { kind: 'number', at, text, tone },
    pause: 380,
  });
  const harm = (at: Key): Partial<Beat> => {
    const force = Math.min(1, amount / MIGHTY);
    return {
      cue: { kind: 'number', at, text: `−${amount}`, tone: 'harm', force },
      sound: force > 0.5 ? 'smash' : 'hit',
      pause: 420,
    };
  };
  switch (event.kind) {
    case 'turn':
      return {
        cue: { kind: 'banner', seat: event.seat as Seat },
        sound: isOwn ? 'turn' : undefined,
        pause: 700,
      };
    case 'card':
      return cardStaging(event, viewer);
    case 'attack':
    case 'target':
      return isOwn
        ? {}
        : { cue: { kind: 'arrow', from: actor(event), to: target(event) }, pause: 520 };
    case 'use':
    case 'trigger':
      return { cue: { kind: 'pulse', at: actor(event) }, pause: isOwn ? 180 : 380 };
    case 'damage':
      return amount ? harm(target(event)) : note('No damage', 'note', target(event));
    case 'lose_health':
      return harm(actor(event));
    case 'gain_health':
      return { ...note(`+${amount}`, 'heal'), sound: 'heal' };
    case 'change':
      return changeText(event) ? note(changeText(event)) : {};
    case 'end':
      return { sound: viewer === null || event.winner === viewer ? 'win' : 'lose', pause: 600 };
    default: {
      const word = WORDS[event.kind];
      return word ? note(word) : {};
    }
  }
}

const WORDS: Record<string, string> = {
  block: 'Blocks',
  silence: 'Silenced',
  absorb: 'Absorbed',
  timeout: 'Out of time',
  empty_deck: 'Empty deck',
};

function cardStaging(event: GameEvent, viewer: Seat | null): Partial<Beat> {
  const seat = event.from_seat as Seat;
  const isOwn = seat === viewer;
  if (event.cause === 'play') {
    if (isOwn && event.to_zone === 'board') return {};
    return {
      cue: { kind: 'spotlight', seat, card: event.card as string, isOwn },
      sound: 'play',
      pause: isOwn ? 420 : 1000,
    };
  }
  if (event.cause === 'destroy' && event.from_zone === 'board') {
    return { cue: { kind: 'shatter', at: actor(event) }, sound: 'death', pause: 480 };
  }
  if (event.from_zone === 'board') return { sound: 'draw', pause: 250 };
  if (event.cause === 'draw') return { sound: 'draw', pause: 200 };
  if (event.cause !== 'bank') return {};
  const cue = { kind: 'number', at: playerKey(seat), text: 'Banked', tone: 'note' } as const;
  return isOwn ? { sound: 'draw' } : { cue, sound: 'draw', pause: 500 };
}

function changeText(event: GameEvent): string {
  const signed = (value: unknown) =>
    Number(value) < 0 ? `−${-Number(value)}` : `+${Number(value)}`;
  if (event.attack || event.health) return `${signed(event.attack)}/${signed(event.health)}`;
  return (event.gains as string[]).join(', ');
}

const keyFor = (id: unknown, seat: unknown): Key =>
  typeof id === 'number' ? pieceKey(id) : playerKey(seat as Seat);
const actor = (event: GameEvent): Key => keyFor(event.id, event.seat);
const target = (event: GameEvent): Key => keyFor(event.target_id, event.target_seat);
