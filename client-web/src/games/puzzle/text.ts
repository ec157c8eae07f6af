import { formatNumber } from "../../text/format";
import { translated } from "../../text/language";

const en = {
  tools: "Puzzle tools",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  newMatch: "New match",
  confirmNewMatch: (moves: number) =>
    `Give up this match after ${formatNumber(moves)} ${moves === 1 ? "move" : "moves"}?`,
  giveUp: "Give up",
  confirmGiveUp: "Give up? You cannot go on afterwards.",
  hint: "Hint",
  auto: "Auto",
  autoplay: "Autoplay",
  play: "Play",
  pause: "Pause",
  step: "Step",
  slower: "Slower",
  faster: "Faster",
  speed: (speed: number) => `${speed}/s`,
  speedInFull: (speed: number) => `${speed} ${speed === 1 ? "move" : "moves"} a second`,
  withKey: (label: string, key: string) => `${label} (${key})`,
  undoAndRedo: "Undo, redo",
  aids: "Hint, autoplay, step",
  autoplaySpeed: "Autoplay slower, faster",
  autoplayOn: "Autoplay is on.",
  autoplayOff: "Autoplay is off.",
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",
  warning: (aid: string) => `${aid} makes this match unranked: its result will not go on a leaderboard.`,
  aidNames: { undo: "Undo", hint: "A hint", autoplay: "Autoplay", paste: "Pasting moves" },
  goUnranked: "Play unranked",
  unranked: "Unranked",
  thinking: "Thinking…",
  noHint: {
    gave_up: "No hint: the search gave up here.",
    lost: "No hint: this cannot be won. Undo or restart.",
  },
  best: (best: string) => `Best ${best}`,
  replay: {
    open: "Replay",
    list: "Moves",
    position: "Move shown",
    count: (step: number, moves: number) => `Move ${formatNumber(step)} of ${formatNumber(moves)}`,
    first: "To the start",
    back: "Back one move",
    forward: "Forward one move",
    last: "To the end",
  },
};

export const puzzleText = translated("puzzle", en);
