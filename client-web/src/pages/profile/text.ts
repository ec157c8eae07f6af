import { counted, formatDate, formatNumber } from "../../text/format";
import { translated } from "../../text/language";

const en = {
  since: (created: string) => `Here since ${formatDate(created)}.`,
  ownedBy: "A bot run by",
  house: "This server's own bot. It is never ranked.",
  guest: "A guest, and so on no leaderboard.",
  bests: "Bests",
  rating: "Rating",
  ratings: "Ratings",
  provisional: "Provisional",
  noRatings: "No rated matches yet.",
  rated: (rank: number, matches: number) => `Rank ${formatNumber(rank)} · ${counted(matches, "match", "matches")}`,
  points: "Points",
  placed: (rank: number, solved: number) => `Rank ${formatNumber(rank)} · ${formatNumber(solved)} solved`,
  progress: "Puzzles",
  solved: (solved: number, levels: number) => `${formatNumber(solved)} of ${formatNumber(levels)} solved`,
  recent: "Recent matches",
  withdrawn: "Earlier results that do not count",
  noRecent: "No finished matches yet.",
  place: (rank: number, seats: number) => `Place\u00a0${rank}\u00a0of\u00a0${seats}`,
  unranked: "Unranked",
  bots: {
    heading: "Your bots",
    lead: "A bot is a program that plays with a token of its own. It is labelled, and ranked apart from people.",
    name: "Bot name",
    make: "Make a bot",
    renew: "New token",
    confirmRenew: (name: string) => `Make a new token for ${name}? Its old token stops working at once.`,
    remove: "Delete",
    confirmRemove: (name: string) => `Delete ${name}? This cannot be undone.`,
    token: (name: string) => `Token for ${name}`,
    tokenLead: "It is shown only this once. Whoever has it can play as this bot. Your program sends it as:",
    copy: "Copy token",
  },
};

export const profileText = translated("profile", en);
