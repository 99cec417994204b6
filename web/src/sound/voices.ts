/** A tone that glides from one pitch to another, or noise through a filter that does. */
export interface Note {
  wave: OscillatorType | 'noise';
  hertz: [from: number, to: number];
  seconds: number;
  volume: number;
  delay?: number;
}

function chime(pitches: number[], gap: number, seconds: number): Note[] {
  return pitches.map((pitch, index) => ({
    wave: 'triangle',
    hertz: [pitch, pitch],
    seconds,
    volume: 0.12,
    delay: index * gap,
  }));
}

export const VOICES = {
  draw: [{ wave: 'noise', hertz: [1800, 5000], seconds: 0.13, volume: 0.14 }],
  play: [
    { wave: 'sine', hertz: [190, 70], seconds: 0.16, volume: 0.35 },
    { wave: 'noise', hertz: [2400, 900], seconds: 0.06, volume: 0.15 },
  ],
  attack: [{ wave: 'noise', hertz: [400, 2600], seconds: 0.22, volume: 0.3 }],
  hit: [
    { wave: 'triangle', hertz: [150, 45], seconds: 0.2, volume: 0.4 },
    { wave: 'noise', hertz: [1400, 250], seconds: 0.14, volume: 0.35 },
  ],
  land: [{ wave: 'sine', hertz: [150, 48], seconds: 0.24, volume: 0.45, delay: 0.19 }],
  smash: [
    { wave: 'triangle', hertz: [120, 30], seconds: 0.42, volume: 0.55 },
    { wave: 'noise', hertz: [1900, 140], seconds: 0.3, volume: 0.5 },
  ],
  fall: [
    { wave: 'sine', hertz: [95, 24], seconds: 1.3, volume: 0.6 },
    { wave: 'noise', hertz: [2600, 70], seconds: 1.2, volume: 0.5 },
  ],
  death: [
    { wave: 'sawtooth', hertz: [170, 35], seconds: 0.45, volume: 0.08 },
    { wave: 'noise', hertz: [800, 90], seconds: 0.5, volume: 0.35 },
  ],
  heal: chime([784, 988, 1319], 0.06, 0.3),
  turn: chime([440, 659], 0.12, 0.5),
  notice: chime([659, 880, 659, 880], 0.14, 0.45),
  win: chime([392, 523, 659, 784, 1047], 0.13, 0.9),
  lose: chime([392, 349, 311, 262], 0.24, 0.9),
  refuse: chime([165, 147], 0.09, 0.12),
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof VOICES;
