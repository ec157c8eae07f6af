import { translated } from "../../text/language";

const en = {
  liveMatches: "Live matches",
  openTv: "Snake TV",
  live: "Live",
  over: "Finished",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  leave: "Leave the TV",
  waiting: "Waiting for a run",
  waitingHint: "The next Snake run shows up here.",
  playAt: "Play at",
};

export const watchText = translated("watch", en);
