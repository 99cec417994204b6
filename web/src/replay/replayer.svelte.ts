// Moves through a replay's frames: at once, a step at a time, or playing on by itself.

import { Playback, type PlaybackOptions } from '../table/playback/playback.svelte';
import type { Frame } from '../protocol';

export interface ReplayerOptions extends PlaybackOptions {
  /** Makes a change that is shown with no transition. */
  jump(change: () => void): void;
}

const TICK = 100;
/** Milliseconds on a move once it has been acted out; and on one that is only to be read. */
const REST = 400;
const READING = 1300;

export class Replayer {
  /** How many moves have been made. */
  at: number;
  playing = $state(false);
  /** Whether it came to this move by acting it out, and not by a jump. */
  stepped = $state(false);
  frames: Frame[];
  readonly playback: Playback;

  readonly #options: ReplayerOptions;
  #ticker: ReturnType<typeof setInterval> | undefined;

  constructor(frames: Frame[], at: number, options: ReplayerOptions) {
    this.frames = $state.raw(frames);
    this.at = $state(this.#clamped(at));
    this.#options = options;
    this.playback = new Playback(this.frame, options);
  }

  get last(): number {
    return this.frames.length - 1;
  }

  get frame(): Frame {
    return this.frames[this.at];
  }

  seek(at: number): void {
    this.pause();
    this.#show(at);
  }

  /** Acts the next move out, unless the viewer is in a hurry. */
  step(): void {
    this.pause();
    if (this.playback.busy) this.#show(this.at + 1);
    else this.#advance();
  }

  nextTurn(): void {
    this.seek(this.#turnStarts().find((start) => start > this.at) ?? this.last);
  }

  /** To the start of this turn, or from there to the start of the one before. */
  previousTurn(): void {
    this.seek(this.#turnStarts().findLast((start) => start < this.at) ?? 0);
  }

  /** The same game as someone else saw it. */
  swap(frames: Frame[]): void {
    this.frames = frames;
    this.#show(this.at);
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.#play();
  }

  pause(): void {
    clearInterval(this.#ticker);
    this.playing = false;
  }

  stop(): void {
    this.pause();
    this.playback.stop();
  }

  #play(): void {
    if (this.at === this.last) this.#show(0);
    this.playing = true;
    let rested = Infinity;
    this.#ticker = setInterval(() => {
      rested = this.playback.busy ? 0 : rested + TICK;
      if (rested < (this.#options.isInstant() ? READING : REST)) return;
      rested = 0;
      this.#advance();
      if (this.at === this.last) this.pause();
    }, TICK);
  }

  #advance(): void {
    if (this.at === this.last) return;
    this.at += 1;
    this.stepped = true;
    this.playback.push(this.frame);
  }

  #show(at: number): void {
    this.#options.jump(() => {
      this.at = this.#clamped(at);
      this.stepped = false;
      this.playback.reset(this.frame);
    });
  }

  #clamped(at: number): number {
    return Math.max(0, Math.min(at, this.last));
  }

  #turnStarts(): number[] {
    const turns = this.frames.map((frame) => frame.position.turn);
    return [...turns.keys()].filter((at) => turns[at] !== turns[at - 1]);
  }
}
