import { formatNumber } from "../../text/format";
import { translated } from "../../text/language";

const en = {
  title: (match: string) => `Replay of ${match}`,
  replay: "Replay",
  controls: { position: "Position", back: "Step back", forward: "Step forward" },
  step: (step: number, steps: number) => `Step ${formatNumber(step)} of ${formatNumber(steps)}`,
  speed: (speed: number) => `${formatNumber(speed)}×`,
  speedLabel: "Speed",
  outcome: "Final result",
  wholeMatch: "The clock above shows the whole match.",
  download: "Download",
  copyLink: "Copy link",
  keys: { play: "Play", step: "Step", jump: "Jump", speed: "Speed", ends: "To the start, to the end" },
  spoiler: "No spoilers",
  spoilerHint: "The replay of a level opens once you have solved the level, and a try in a contest once that is over.",
  notOver: "This match is still being played",
  notOverHint: "Its replay opens when it is over.",
  watchLive: "Watch it live",
};

export const replayText = translated("replay", en);
