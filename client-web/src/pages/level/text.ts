import { translated } from "../../text/language";

const en = {
  link: "Solutions and leaderboards",
  linkOf: (level: string) => `Leaderboards of ${level}`,
  allLevels: (game: string) => `All ${game} levels`,
  solved: "Solved",
  unsolved: "You have not solved this level yet.",
  solvedIn: (figures: string) => `Solved: ${figures}`,
  race: "Race",
  histograms: "Histograms",
  histogramsHint: "Each account's best result.",
  noBins: "No ranked results yet.",
  thisCode: "This code",
  leaderboard: "Leaderboard",
  more: "Weekly, daily and group leaderboards",
  solutions: "Your solutions",
  bestBy: (measure: string) => `Best: ${measure}`,
  open: "Open",
  openBest: "Open my best machine",
  copy: "Copy",
  showAll: (count: number) => `Show all ${count}`,
  allSolutions: "Export or restore all your solutions",
};

export const levelPageText = translated("levelPage", en);
