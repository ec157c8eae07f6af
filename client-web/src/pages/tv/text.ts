import { formatNumber } from "../../text/format";
import { translated } from "../../text/language";

const en = {
  title: "Snake TV",
  lights: { live: "Live", paused: "Paused", over: "Finished", replay: "Replay", house: "Demo" },
  played: (date: string) => `Played on ${date}`,
  standIn: "A house bot plays until somebody starts.",
  players: (count: number) => `${formatNumber(count)} players`,
  record: "New record",
  quickLobby: (count: number) => `${formatNumber(count)} waiting for an arena. Choose Quick match to join.`,
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  leave: "Leave the TV",
  waiting: "Waiting for a run",
  waitingHint: "The next Snake run shows up here.",
  playAt: "Play at",
};

export const tvText = translated("tv", en);
