import { translated } from "../../text/language";

const en = {
  players: "Players",
  people: "People",
  bots: "Bots",
  botsNote: "Bots are ranked apart from people.",
  rating: "Rating",
  matches: "Matches",
  ratingNote: "From matches between accounts. Leaving one counts as last place.",
  noRatings: "Nobody has a rating yet",
  noRatingsHint: "Play a match against another account to get one.",
  replay: "Replay",
  replayOf: (name: string) => `Replay of ${name}`,
};

export const leaderboardsText = translated("leaderboards", en);
