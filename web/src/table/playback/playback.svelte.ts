// Shows a game a beat at a time. It needs only events, so it serves live games and replays alike.

import type { CardSet, GameEvent, LogMark, Position, Seat } from '../../protocol';
import { applyEvent } from './apply';
import { script, type Beat, type Cue, type Sound } from './script';

/** Some events, their sentences, and the position that they lead to. */
export interface Chapter {
  events: GameEvent[];
  log: string[];
  log_marks?: (LogMark | null)[];
  position: Position;
}

export interface PlaybackOptions {
  cardSet: CardSet;
  viewer: Seat | null;
  play(sound: Sound): void;
  /** Whether to go straight to each chapter's end. */
  isInstant(): boolean;
}

const CUE_LIFE = 1400;
/** With more than this many milliseconds to show, everything is quicker in proportion. */
const PATIENCE = 7000;

export class Playback {
  position: Position;
  log = $state.raw<string[]>([]);
  /** One for each sentence of the log. */
  marks = $state.raw<(LogMark | null)[]>([]);
  cues = $state.raw<Cue[]>([]);
  busy = $state(false);
  /** The first sentence of what is being acted out. */
  headline = $state('');

  readonly #options: PlaybackOptions;
  #queue: (Beat & { begin?: Chapter; settle?: Chapter })[] = [];
  #last: Position;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(start: Chapter, options: PlaybackOptions) {
    this.position = $state.raw(start.position);
    this.#write(start);
    this.#last = start.position;
    this.#options = options;
  }

  /** Drop everything, and show this. */
  reset(chapter: Chapter): void {
    this.stop();
    this.position = this.#last = chapter.position;
    [this.log, this.marks] = [[], []];
    this.#write(chapter);
  }

  push(chapter: Chapter): void {
    const { decision } = this.#last;
    const attacker = decision?.kind === 'block' ? decision.card?.id : null;
    const beats = script(chapter.events, this.#options.viewer, attacker);
    this.#queue.push({ begin: chapter, pause: 0 }, ...beats, { settle: chapter, pause: 0 });
    this.#last = chapter.position;
    if (!this.busy) this.#advance();
  }

  skip(): void {
    if (!this.busy) return;
    for (const { begin } of this.#queue) if (begin) this.#write(begin);
    this.stop();
    this.position = this.#last;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.cues = [];
    this.busy = false;
  }

  #advance(): void {
    const isInstant = this.#options.isInstant();
    let position = structuredClone(this.position);
    let sound: Sound | undefined;
    let pause = 0;
    for (let beat; !pause && (beat = this.#queue.shift());) {
      if (beat.begin) this.#write(beat.begin);
      if (beat.event) applyEvent(position, beat.event, this.#options.cardSet);
      if (beat.settle) position = structuredClone(beat.settle.position);
      if (beat.cue) this.#show(beat.cue);
      sound = beat.sound ?? sound;
      pause = isInstant ? 0 : beat.pause;
    }
    this.position = position;
    if (sound) this.#options.play(sound);
    this.busy = pause > 0;
    if (this.busy) this.#timer = setTimeout(() => this.#advance(), pause / this.#haste());
  }

  #write({ log, log_marks }: Chapter): void {
    this.headline = log.at(0) ?? '';
    this.log = [...this.log, ...log];
    this.marks = [...this.marks, ...log.map((_, at) => log_marks?.[at] ?? null)];
  }

  #haste(): number {
    return Math.max(1, this.#queue.reduce((sum, beat) => sum + beat.pause, 0) / PATIENCE);
  }

  #show(cue: Cue): void {
    const isAlone = cue.kind === 'banner' || cue.kind === 'spotlight' || cue.kind === 'arrow';
    this.cues = [...this.cues.filter((each) => !isAlone || each.kind !== cue.kind), cue];
    setTimeout(() => (this.cues = this.cues.filter((each) => each !== cue)), CUE_LIFE);
  }
}
