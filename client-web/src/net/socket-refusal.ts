import { api, problemOf, request } from "./api";

const timeoutMs = 3000;

export type SocketRefusal = "full" | "rate_limited" | "foreign_origin";

/** A browser hides why a socket was refused. A plain request to the same address gets the same answer, in the open. */
export async function askWhyRefused(): Promise<SocketRefusal | undefined> {
  const problem = await request("GET", "/ws", undefined, { signal: AbortSignal.timeout(timeoutMs) }).catch(problemOf);
  if (problem === "full" || problem === "rate_limited") return problem;
  if (problem !== "bad_request") return undefined;
  // It would have been let in, but unlike a socket it names no origin.
  const { public_url = location.origin } = await api.address().catch(() => ({ public_url: undefined }));
  return public_url === location.origin ? undefined : "foreign_origin";
}
