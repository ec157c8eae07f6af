import { translated } from "../../text/language";

const en = {
  toBeat: (solutions: string) => `You have been shown a solution. To be ranked, beat ${solutions}.`,
  or: ", or ",
  freeHints: "Your first two hints on a level cost only their match.",
  autoplay: "Autoplay shows you the solution.",
  thirdHint: "From your third hint on a level, you count as having been shown its solution.",
  costsLevel: "This match is then unranked, and so is every later one on this level that does not beat that solution.",
  heading: "This can cost you a ranking",
  replay: (solutions: string) =>
    `This replay counts as being shown a solution. From then on, your results on this level are ranked only if they beat ${solutions}. Those that are ranked already stay.`,
  watch:
    "However briefly you watch, you count as having been shown the solutions of those who play. From then on, your results on this level are ranked only if they beat them.",
  join: "In a race you see your rivals’ solutions. From then on, your solo results on this level are ranked only if they beat them.",
  agree: { replay: "Show the replay", watch: "Watch anyway", join: "Join anyway" },
  decline: "Not now",
};

export const shownText = translated("shown", en);
