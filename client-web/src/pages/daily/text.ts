import { language, translated } from "../../text/language";

const days = new Intl.DateTimeFormat(language, { dateStyle: "full", timeZone: "UTC" });

const en = {
  heading: "Daily challenge",
  /** A day is the same everywhere, so it is never shown in the reader's own time zone. */
  day: (day: string) => days.format(new Date(day)),
  today: (day: string) => `${days.format(new Date(day))} (UTC)`,
  next: "Next in",
  lead: "Everyone gets the same setup, luck of their own, and one try.",
  needsAccount: "The daily challenge needs an account.",
  fresh: "Your try is waiting.",
  unfinished: "Your try is not finished.",
  spent: "You have had today's try.",
  play: "Play",
  goOn: "Continue",
  result: "Your result",
  inGame: (action: string, game: string) => `${action}: ${game}`,
  rules: [
    "You have one try, and it is spent as soon as you start.",
    "There is no undo, and there are no hints.",
    "If you are interrupted, come back before the day closes.",
  ],
  start: "Start my one try",
  notNow: "Not now",
  none: "This game has no daily challenge.",
  earlier: "Day before",
  later: "Day after",
  nobody: "Nobody finished this one",
  nobodyHint: "Its day has closed.",
};

export const dailyText = translated("daily", en);
