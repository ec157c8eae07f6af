import type { ErrorCode } from "../protocol/common";
import type {
  AccountBody,
  AddressBody,
  CostBody,
  Credentials,
  DailyBody,
  ErrorBody,
  FramesBody,
  LeaderboardBody,
  LoginBody,
  LookChange,
  MeBody,
  MyMatchesBody,
  PasswordChange,
  ProfileBody,
  Recovery,
  SolutionsBody,
  VariantInfo,
  VariantsBody,
} from "../protocol/http";
import { projector } from "../state/watch-only";
import { translateAnswer } from "../text/from-server";
import { loadRestOfLanguage } from "../text/language";
import { loginDoubted, meantPlayer } from "./current-player";

export const apiRoot = "/api/v1";
const timeoutMs = 20_000;

/** Why something failed: the server's own code, or a fault that only the page can see. */
export type Problem = ErrorCode | "unreachable" | "page_broken";

export class RequestError extends Error {
  constructor(
    readonly problem: Problem,
    readonly refusal?: ErrorBody["error"],
  ) {
    super(problem);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof RequestError) return error.problem;
  console.error(error);
  return "page_broken";
}

/** The player whom a request was for is not logged in here. It can be sent again when they are. */
export const isOwnerAway = (problem?: Problem): boolean => problem === "other_player" || problem === "login_required";

/** The server's own words and details, if it was the server that refused. */
export const refusalOf = (error: unknown): ErrorBody["error"] | undefined =>
  error instanceof RequestError ? error.refusal : undefined;

function encode(body: object | string | undefined): RequestInit {
  if (body === undefined || typeof body === "string" || body instanceof Blob) return { body };
  return { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

interface RequestOptions extends RequestInit {
  /** The answer is data to keep, and so is not translated. */
  verbatim?: boolean;
  /** The id of whom it is for, if that need not be the current player. Null is whoever is logged in. */
  player?: string | null;
  /** Stands in for `fetch`. */
  send?(url: string, init: RequestInit): Promise<Response>;
}

/** Text and files are sent as they are, and anything else as JSON. */
export async function request<Body>(
  method: string,
  path: string,
  body?: object | string,
  { verbatim, player = meantPlayer(), send = fetch, ...options }: RequestOptions = {},
): Promise<Body> {
  let refusal: ErrorBody["error"] | undefined;
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const init = { method, signal, ...encode(body), ...options };
    const headers = new Headers(init.headers);
    if (player) headers.set("Tickhall-Player", player);
    if (projector) headers.set("Tickhall-Projector", projector);
    const response = await send(apiRoot + path, { ...init, headers });
    const answer: unknown = response.status === 204 ? undefined : await response.json();
    if (response.ok) return (verbatim ? answer : translateAnswer(answer)) as Body;
    refusal = (answer as ErrorBody).error;
    // A first visit has not loaded the server's sentences, and a refused form may show one.
    if (method !== "GET") await loadRestOfLanguage();
    translateAnswer(refusal);
  } catch {
    // No answer, or a proxy's error page in place of ours.
  }
  if (player && player === meantPlayer() && isOwnerAway(refusal?.code)) loginDoubted.set(undefined);
  throw new RequestError(refusal?.code ?? "unreachable", refusal);
}

export const periods = ["all", "week", "day"] as const;
export type Period = (typeof periods)[number];

export interface LeaderboardQuery {
  period?: Period;
  by?: string;
  players?: "bots";
  group?: string;
  /** Of a daily challenge. */
  day?: string;
  around?: "me";
  limit?: number;
  cursor?: string;
}

/** With its question mark, and without the fields that are undefined. */
export function queryOf(fields: object): string {
  const query = String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined)));
  return query && `?${query}`;
}

export const api = {
  createGuest: (invite?: string) => request<LoginBody>("POST", "/guests", { invite }),
  createAccount: (credentials: Credentials) => request<AccountBody>("POST", "/accounts", credentials),
  logIn: (credentials: Credentials) => request<LoginBody>("POST", "/logins", credentials),
  logOut: () => request<void>("DELETE", "/logins/current"),
  logOutEverywhere: () => request<void>("DELETE", "/logins"),
  recover: (recovery: Recovery) => request<AccountBody>("POST", "/recoveries", recovery),
  changePassword: (change: PasswordChange) => request<void>("PUT", "/me/password", change),
  rename: (name: string) => request<MeBody>("PUT", "/me/name", { name }),
  chooseLook: (look: LookChange) => request<MeBody>("PUT", "/me/look", look),
  deleteAccount: (password?: string) => request<void>("POST", "/me/deletion", { password }),
  me: () => request<MeBody>("GET", "/me", undefined, { player: null }),
  myMatches: () => request<MyMatchesBody>("GET", "/me/matches"),
  mySolutions: (level: string) => request<SolutionsBody>("GET", `/me/solutions${queryOf({ level })}`),
  cost: (match: string) => request<CostBody>("GET", `/matches/${encodeURIComponent(match)}/cost`),
  frames: (match: string, from: number, seat?: number) =>
    request<FramesBody>("GET", `/matches/${encodeURIComponent(match)}/frames${queryOf({ from, seat })}`),
  address: () => request<AddressBody>("GET", "/address"),
  daily: (day?: string) => request<DailyBody>("GET", `/daily${queryOf({ day })}`),
  profile: (player: string) => request<ProfileBody>("GET", `/players/${encodeURIComponent(player)}`),
  leaderboard: (game: string, variant: string, query: LeaderboardQuery) =>
    request<LeaderboardBody>("GET", `/leaderboards/${game}/${encodeURIComponent(variant)}${queryOf(query)}`),
  variants: (game: string) => request<VariantsBody>("GET", `/games/${game}/variants`),
  variant: (game: string, id: string) =>
    request<VariantInfo>("GET", `/games/${game}/variants/${encodeURIComponent(id)}`),
};
