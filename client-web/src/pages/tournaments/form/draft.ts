// What the form for a new tournament holds, and the request that it comes to.
import type { Game } from "../../../games/game";
import type { NewTournament } from "../../../protocol/http";
import { serverTime } from "../clock";
import { tournamentText } from "../text";
import { localTime, ownTimeZone } from "./fields";

const minute = 60_000;
const hour = 60 * minute;
const day = 24 * hour;
const lengthsMs = { tenMinutes: 10 * minute, halfHour: 30 * minute, hour, day, week: 7 * day };
const soonMs = 5 * minute;

export interface Draft {
  game: Game;
  name: string;
  format: NewTournament["format"];
  variants: string[];
  by: string;
  start: keyof typeof tournamentText.form.starts;
  startsAt: string;
  length: keyof typeof lengthsMs | "until";
  endsAt: string;
  /** "unlisted", "listed" or a group's id. */
  audience: string;
  assignment: boolean;
  weekly: boolean;
  bots: boolean;
  tries: string;
  seats: string;
}

export const groupOf = ({ audience }: Draft): string | undefined =>
  audience === "listed" || audience === "unlisted" ? undefined : audience;

/** What follows from a game and a format. A level takes thought, and any other match takes minutes. */
export function usualFor(game: Game, wanted: Draft["format"]) {
  const together = wanted === "rounds" ? game.together : undefined;
  const slow = game.spoilers && !together;
  return {
    game,
    format: together ? "rounds" : "best",
    variants: together ? [together.variant] : slow ? [] : [game.variants[0].id],
    by: game.measures[0].id,
    start: slow ? "now" : "soon",
    length: slow ? "week" : together ? "halfHour" : "tenMinutes",
    seats: "",
  } satisfies Partial<Draft>;
}

export function newDraft(game: Game, group?: string): Draft {
  const nextHour = Math.ceil(serverTime() / hour) * hour;
  return {
    ...usualFor(game, "best"),
    name: "",
    startsAt: localTime(nextHour),
    endsAt: localTime(nextHour + day),
    audience: group ?? "unlisted",
    assignment: false,
    weekly: false,
    bots: false,
    tries: "",
  };
}

export function requestFor(draft: Draft, key: string): NewTournament {
  const { game, format, variants, start, length, weekly } = draft;
  const now = serverTime();
  const starts = { now, soon: now + soonMs, set: Math.max(now, Date.parse(draft.startsAt)) }[start];
  const ends = length === "until" ? Date.parse(draft.endsAt) : starts + lengthsMs[length];
  const group = groupOf(draft);
  const ofFormat =
    format === "best"
      ? { by: game.ranksEachMeasure ? draft.by : undefined, tries: Number(draft.tries) || undefined }
      : { seats: Number(draft.seats) || undefined };
  return {
    name: draft.name.trim() || tournamentText.form.usualName(game.name),
    format,
    game: game.id,
    variants: variants as NewTournament["variants"],
    starts_at: start === "now" ? undefined : new Date(starts).toISOString(),
    ends_at: new Date(ends).toISOString(),
    listed: draft.audience === "listed",
    group,
    assignment: group !== undefined && format === "best" && draft.assignment,
    weekly,
    bots: draft.bots,
    time_zone: ownTimeZone(),
    key,
    ...ofFormat,
  };
}
