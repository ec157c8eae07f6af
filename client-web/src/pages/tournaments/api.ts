import { apiRoot, queryOf, request } from "../../net/api";
import type { Page } from "../../net/paging";
import type {
  NewTournament,
  SheetBody,
  Tournament,
  TournamentBody,
  TournamentChange,
  TournamentPageBody,
  TournamentStandingsBody,
  TournamentsBody,
} from "../../protocol/http";
import { setServerTime } from "./clock";

export interface ListQuery {
  whose?: "mine";
  group?: string;
  phase?: Tournament["phase"];
}

const pathOf = (id: string) => `/tournaments/${encodeURIComponent(id)}`;
export const standingsTopic = (id: string): string => `${pathOf(id)}/standings`;
export const csvAddress = (id: string, query: object): string => `${apiRoot}${pathOf(id)}/results.csv${queryOf(query)}`;

async function timed<Body extends { now: string }>(method: string, path: string, body?: object): Promise<Body> {
  const answer = await request<Body>(method, path, body);
  setServerTime(answer.now);
  return answer;
}

export const tournamentApi = {
  list: (query: ListQuery & Page) => timed<TournamentsBody>("GET", `/tournaments${queryOf(query)}`),
  make: (wanted: NewTournament) => timed<TournamentBody>("POST", "/tournaments", wanted),
  withCode: (code: string) => timed<TournamentBody>("GET", `/tournament-codes/${encodeURIComponent(code)}`),
  read: (id: string, page: Page) => timed<TournamentPageBody>("GET", pathOf(id) + queryOf(page)),
  standings: (id: string) => request<TournamentStandingsBody>("GET", standingsTopic(id)),
  change: (id: string, change: TournamentChange) => timed<TournamentBody>("PUT", pathOf(id), change),
  end: (id: string) => timed<TournamentBody>("POST", `${pathOf(id)}/end`),
  cancel: (id: string) => request<void>("DELETE", pathOf(id)),
  enter: (id: string, code?: string) => timed<TournamentBody>("POST", `${pathOf(id)}/entrants`, { code }),
  remove: (id: string, player: string) => request<void>("DELETE", `${pathOf(id)}/entrants/${player}`),
  sheet: (id: string, page: Page) => request<SheetBody>("GET", `${pathOf(id)}/sheet${queryOf(page)}`),
};

/** Ranks move between two pages of one list, so somebody can be on both. */
export const onceEach = <Row extends { player: { id: string } }>(rows: Row[]): Row[] => [
  ...new Map(rows.map((row) => [row.player.id, row])).values(),
];
