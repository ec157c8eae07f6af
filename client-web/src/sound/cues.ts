export interface Note {
  /** In semitones above middle C. */
  pitch: number;
  /** The pitch that it slides to. */
  slide?: number;
  /** In seconds, as is `length`. */
  at?: number;
  length: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  level?: number;
}

const run = (pitches: number[], step: number, { at = 0, ring = 0.3 } = {}): Note[] =>
  pitches.map((pitch, index) => ({
    pitch,
    at: at + index * step,
    length: index === pitches.length - 1 ? ring : step * 1.6,
  }));

/** Those that come with every move are the shortest and the softest. */
export const cues = {
  move: [{ pitch: 0, slide: -3, length: 0.05, wave: "sine", level: 0.6 }],
  push: [{ pitch: -5, slide: -10, length: 0.09 }],
  undo: [{ pitch: -3, slide: 2, length: 0.07, wave: "sine", level: 0.6 }],
  bump: [{ pitch: -12, slide: -16, length: 0.08, wave: "square", level: 0.2 }],
  merge: [{ pitch: 2, slide: 4, length: 0.12 }],
  gain: run([12, 19], 0.06, { ring: 0.14 }),
  count: [{ pitch: 7, length: 0.1, wave: "sine" }],
  go: [{ pitch: 19, length: 0.25, wave: "sine" }],
  win: run([0, 4, 7, 12], 0.09),
  /** It comes on the heels of a win or a loss, and waits for that to end. */
  best: run([12, 16, 19, 16, 19, 24], 0.08, { at: 0.5, ring: 0.5 }),
  lose: run([2, -2, -7], 0.13),
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof cues;

export interface Sound {
  cue: Cue;
  /** In semitones. */
  raise?: number;
}
