import type { MatchLink, MatchStatus } from "./match";

/** Resolves with the first status, from the present one on, that passes. */
export function statusWhere(link: MatchLink, passes: (status: MatchStatus) => boolean): Promise<MatchStatus> {
  return new Promise((resolve) => {
    const stop = link.status.subscribe(check);
    function check(): void {
      if (!passes(link.status.value)) return;
      stop();
      resolve(link.status.value);
    }
    check();
  });
}
