import { translated } from "../../../text/language";

const en = {
  before: "Keep this page open. You are taken to your first match at the start.",
  waiting: "Waiting for opponents. Your match opens by itself.",
  paused: "You are paused, and get no match. Two matches in a row without a move pause you too.",
  pausedNote: "You are paused, and get no match.",
  inMatch: "You still have a seat in a match.",
  toMatch: "Back to your match",
  pause: "Pause",
  goOn: "Continue playing",
  points: "Points",
  warmUp: "A warm-up for no points, until an opponent is free.",
  next: "Your next match begins by itself.",
  scoring:
    "A win gives 100 points, and any other place gives a share by the opponents that you beat. Very short matches in a row give fewer, and long matches of Snake give more.",
};

export const roundsText = translated("rounds", en);
