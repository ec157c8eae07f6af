import { useLayoutEffect } from "preact/hooks";
import { soundOn } from "../games/settings";
import { type Cue, cues, type Note } from "./cues";

const volume = 0.12;
const middleC = 261.63;
const attackSeconds = 0.005;
/** Autoplay and held keys would otherwise buzz. */
const leastGapMs = 60;

let audio: AudioContext | undefined;
let gestured = false;
let seated = false;
const playedAt = new Map<Cue, number>();

const wanted = () => gestured && seated && soundOn.value && !document.hidden;

/** Keeps the sound device open only while it may be needed. Safari opens it only from within a gesture. */
function adjust(): void {
  if (wanted() && "AudioContext" in window) {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } else {
    audio?.suspend().catch(() => {});
  }
}

function onGesture({ isTrusted }: Event): void {
  gestured ||= isTrusted && navigator.userActivation?.hasBeenActive !== false;
  adjust();
}

for (const type of ["keydown", "pointerup", "click"]) addEventListener(type, onGesture, { capture: true });
addEventListener("visibilitychange", adjust);
soundOn.subscribe(adjust);

function playNote(context: AudioContext, note: Note, raise: number): void {
  const { pitch, slide = pitch, at = 0, length, wave = "triangle", level = 1 } = note;
  const hertz = (semitones: number) => middleC * 2 ** ((semitones + raise) / 12);
  const start = context.currentTime + at;
  const tone = new OscillatorNode(context, { type: wave });
  const envelope = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(slide), start + length);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume * level, start + attackSeconds)
    .exponentialRampToValueAtTime(volume / 100, start + length);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** Does nothing unless the page holds a seat, sound is on, and the player has touched the page. */
export function playSound(cue: Cue, raise = 0): void {
  const now = performance.now();
  if (!audio || !wanted() || now - (playedAt.get(cue) ?? -leastGapMs) < leastGapMs) return;
  playedAt.set(cue, now);
  for (const note of cues[cue]) playNote(audio, note, raise);
}

/** Only a page that is played on makes sound. */
export function useSpeaker(playing: boolean): void {
  useLayoutEffect(() => {
    seated = playing;
    adjust();
    return () => {
      seated = false;
      adjust();
    };
  }, [playing]);
}
