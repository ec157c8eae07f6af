import { formatNumber } from "../../text/format";
import { translated } from "../../text/language";

const en = {
  name: "2048",
  tagline: "Slide, merge, double up.",
  classic: { name: "Classic", about: "The highest score wins, then the fewest moves." },
  crowded: { name: "Crowded", about: "Four tiles to start, and twice as many 4s." },
  race: "The same tiles for all. The best score in three minutes wins.",
  sized: (size: number) => `${size} × ${size}`,
  details: {
    classic: "The usual 4 × 4",
    crowded: "Four tiles to start, and more 4s",
    "3x3": "Over in a minute",
    "5x5": "Room to recover",
    "6x6": "A long climb",
    "8x8": "All but endless",
  } as Record<string, string>,
  guide:
    "Slide all the tiles one way. Two equal tiles merge into their sum, and each move adds a new one. Reach 2048 before the board fills.",
  raceGuide:
    "Slide all the tiles one way. Two equal tiles merge and score their sum, and each move adds a new one. Score the most before time or room runs out.",
  blocked: "Nothing moves that way.",
  board: "Board",
  emptyCell: "empty",
  slide: "Slide",
  lastMove: (direction: string) => `Last move: ${direction}`,
  startOver: "Start over",
  confirmStartOver: (points: string) => `Start over? This match ends. ${points}`,
  confirmEnd: (points: string) => `End this match? ${points}`,
  pointsStand: (score: number) => `Its ${formatNumber(score)} points stand.`,
  pointsUnranked: (score: number) => `It is unranked, so its ${formatNumber(score)} points go on no leaderboard.`,
  won: "2048! Keep going",
  stuck: "No moves left",
  resigned: "Match ended",
  touchHelp: "Swipe anywhere to slide the tiles.",
  merged: (values: number[]) => `Made ${values.join(", ")}.`,
  added: (value: number, row: number, column: number) => `New ${value} in row ${row}, column ${column}.`,
  moved: (direction: string) => `${direction}.`,
  undone: "Move taken back.",
  hint: (direction: string) => `Hint: ${direction}`,
  score: (score: number) => `Score ${formatNumber(score)}.`,
};

export const text2048 = translated("game2048", en);
