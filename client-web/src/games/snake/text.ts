import { translated } from "../../text/language";

const en = {
  name: "Snake",
  tagline: "No grid, no brakes, and a boost.",
  classic: { name: "Classic", about: "The highest score wins, then the quickest." },
  field: "The Snake field",
  steer: "Steer",
  boost: "Boost",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  pausesLeft: (count: number) =>
    count === 0
      ? "One more pause makes this match unranked."
      : `${count} more ${count === 1 ? "pause keeps" : "pauses keep"} it ranked.`,
  unranked: "After four pauses this match is unranked.",
  touchHelp: "Swipe anywhere to steer.",
  endings: { wall: "Hit the wall", body: "Bit its own tail", full: "The field is full!", resigned: "Match ended" },
};

export const snakeText = translated({ en });
