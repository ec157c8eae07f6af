import { formatNumber } from "../../text/format";
import { translated } from "../../text/language";

const en = {
  label: "What is at stake",
  rank: "Rank",
  next: "Next to pass",
  ownBest: "Their own best",
  nobodyAhead: "Nobody is ahead",
  record: "Record",
  dailyRecord: "Today's best",
  none: "None yet",
  passed: { best: "Past their best!", record: "Past the record!" },
  guest: "A guest, and so on no leaderboard",
  bot: "Ranked among bots",
  unranked: "This run is unranked",
  moves: (count: number) => `move ${formatNumber(count)}`,
  pace: (lead: number, at: string) =>
    lead === 0
      ? `Level with the record at ${at}.`
      : `${formatNumber(Math.abs(lead))} ${lead > 0 ? "ahead of" : "behind"} the record at ${at}.`,
  alone: (score: number, at: string) => `${formatNumber(score)} points at ${at}.`,
  reactions: { label: "Reactions", cheer: "Cheer", love: "Love", fire: "On fire", laugh: "Laugh", wow: "Wow" },
  again: (name: string) => `${name} is playing again.`,
  watchNext: "Watch their next match",
  waitForNext: "Wait for their next match",
  notPlaying: (name: string) => `${name} is not playing now`,
  comesHere: "Their next match shows here by itself, unless it would give a puzzle away.",
  profile: "Their profile",
  watchLive: "Watch live",
  copyLive: "Copy live link",
};

export const stakesText = translated("stakes", en);
