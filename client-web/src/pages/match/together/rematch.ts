import { useState } from "preact/hooks";
import { request } from "../../../net/api";
import { useLoad } from "../../../net/load";
import type { RematchBody } from "../../../protocol/http";

const pollMs = 1500;

/** What has become of a finished match's rematch. Only the database knows, since the match itself is gone. */
export function useRematch(match: string | undefined): Partial<RematchBody> {
  const [begun, setBegun] = useState(false);
  async function load(): Promise<Partial<RematchBody>> {
    const answer: Partial<RematchBody> = match
      ? await request("GET", `/matches/${encodeURIComponent(match)}/rematch`)
      : {};
    setBegun(answer.rematch?.begun ?? false);
    return answer;
  }
  return useLoad(load, [match, begun], match && !begun ? pollMs : undefined).value ?? {};
}
