import { formatNumber } from "../../text/format";
import { translated } from "../../text/language";

const en = {
  link: "My solutions",
  heading: (game: string) => `Your ${game} solutions`,
  download: {
    heading: "Export",
    button: "Download my solutions",
    none: "You have no solutions yet.",
    done: (files: number): string => (files === 1 ? "They are saved." : `They are saved in ${files} files.`),
  },
  restore: {
    heading: "Restore",
    file: "A file of your own solutions",
    offer: (count: number): string =>
      `This file also has ${count === 1 ? "a solution, which stays" : `${formatNumber(count)} solutions, which stay`} hidden. ` +
      "If you solved these levels yourself, you can mark them as solved.",
    accept: "They are mine: restore them",
  },
  /** By game. */
  exports: {
    sokoban: "One .sok file with every level that you have solved, which other Sokoban programs can read.",
    manufactoria: "One text file with the share code of every machine that you have proved, custom levels included.",
  } as Record<string, string>,
  restores: {
    sokoban:
      "Bring a file from here or from another program. Its levels then count as solved, but its solutions are not ranked. To play somebody else's levels, use Bring levels.",
    manufactoria: "Bring a file of share codes. Each is judged, and the correct ones go on the leaderboards.",
  } as Record<string, string>,
  report: "What was restored",
  outcomes: { restored: "Restored", known: "Known already", wrong: "Wrong", skipped: "Skipped" },
  tally: (outcome: string, count: number) => `${outcome}: ${formatNumber(count)}`,
  line: (line: number) => `Line ${line}`,
  unranked: "Unranked",
  more: "Show more",
};

export const solutionsText = translated("solutionFiles", en);
