import type { ErrorCode } from "../protocol/common";
import type {
  AccountBody,
  Credentials,
  ErrorBody,
  LeaderboardBody,
  LiveMatchesBody,
  LoginBody,
  MeBody,
  MyMatchesBody,
} from "../protocol/http";

export const apiRoot = "/api/v1";
const timeoutMs = 20_000;

/** Why something failed: the server's own code, or a fault that only the page can see. */
export type Problem = ErrorCode | "unreachable" | "page_broken";

class RequestError extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof RequestError) return error.problem;
  console.error(error);
  return "page_broken";
}

async function request<Body>(method: string, path: string, body?: object): Promise<Body> {
  let problem: Problem = "unreachable";
  try {
    const response = await fetch(apiRoot + path, {
      method,
      signal: AbortSignal.timeout(timeoutMs),
      ...(body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
    });
    const answer: unknown = response.status === 204 ? undefined : await response.json();
    if (response.ok) return answer as Body;
    problem = (answer as ErrorBody).error.code;
  } catch {
    // No answer, or a proxy's error page in place of ours.
  }
  throw new RequestError(problem);
}

export const periods = ["all", "week", "day"] as const;
export type Period = (typeof periods)[number];

export interface LeaderboardQuery {
  period?: Period;
  around?: "me";
  limit?: number;
  cursor?: string;
}

function leaderboard(game: string, variant: string, query: LeaderboardQuery): Promise<LeaderboardBody> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return request("GET", `/leaderboards/${game}/${encodeURIComponent(variant)}?${new URLSearchParams(given)}`);
}

export const api = {
  createGuest: () => request<LoginBody>("POST", "/guests"),
  createAccount: (credentials: Credentials) => request<AccountBody>("POST", "/accounts", credentials),
  logIn: (credentials: Credentials) => request<LoginBody>("POST", "/logins", credentials),
  logOut: () => request<void>("DELETE", "/logins/current"),
  me: () => request<MeBody>("GET", "/me"),
  myMatches: () => request<MyMatchesBody>("GET", "/me/matches"),
  liveMatches: () => request<LiveMatchesBody>("GET", "/matches?state=live"),
  leaderboard,
};
