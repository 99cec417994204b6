import { recall, remember } from '../net/storage';
import { type Note, type SoundName, VOICES } from './voices';

const SILENT = 0.0001;
const ONSET_SECONDS = 0.012;

function noise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}

function strike(audio: AudioContext, { wave, hertz, seconds, volume, delay = 0 }: Note): void {
  const start = audio.currentTime + delay;
  const end = start + seconds;
  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(audio, { type: 'bandpass' })
      : new OscillatorNode(audio, { type: wave });
  pitched.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);

  const envelope = new GainNode(audio);
  envelope.gain
    .setValueAtTime(SILENT, start)
    .exponentialRampToValueAtTime(volume, start + ONSET_SECONDS)
    .exponentialRampToValueAtTime(SILENT, end);
  pitched.connect(envelope).connect(audio.destination);

  const source = pitched instanceof OscillatorNode ? pitched : noise(audio, seconds);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
}

class Sound {
  #muted = $state(recall('muted') === 'true');
  #audio: AudioContext | undefined;

  constructor() {
    // Browsers let sound start only from a gesture.
    for (const gesture of ['pointerup', 'keydown']) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    remember('muted', String(muted));
  }

  play(name: SoundName): void {
    if (this.#muted || this.#audio?.state !== 'running') return;
    for (const note of VOICES[name]) strike(this.#audio, note);
  }

  #wake(): void {
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== 'running') void this.#audio.resume();
  }
}

export const sound = new Sound();
