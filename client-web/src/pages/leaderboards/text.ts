import { translated } from "../../text/language";

const en = {
  players: "Players",
  people: "People",
  bots: "Bots",
  botsNote: "Bots are ranked apart from people.",
  rating: "Rating",
  matches: "Matches",
  ratingNote:
    "From matches between accounts. A rating is provisional, and listed after the others, until it rests on five opponents.",
  provisional: "Provisional",
  noRatings: "Nobody has a rating yet",
  noRatingsHint: "Play a match against another account to get one.",
  points: "Points",
  solved: "Solved",
  pointsNote: "Each level gives 50 points for a ranked solution, and up to 50 more for nearness to the best.",
  noPoints: "Nobody has points yet",
  noPointsHint: "Solve a level to earn the first.",
  replay: "Replay",
  replayOf: (name: string) => `Replay of ${name}`,
};

export const leaderboardsText = translated("leaderboards", en);
