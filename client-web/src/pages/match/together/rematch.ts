import { useState } from "preact/hooks";
import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import type { RematchBody } from "../../../protocol/http";

const pollMs = 1500;

/** What has become of a finished match's rematch. Only the database knows, since the match itself is gone. */
export function useRematch(match: string | undefined): RematchBody["rematch"] {
  const [begun, setBegun] = useState(false);
  async function load(): Promise<RematchBody["rematch"]> {
    const rematch = match ? (await api.rematch(match)).rematch : null;
    setBegun(rematch?.begun ?? false);
    return rematch;
  }
  return useLoad(load, [match, begun], match && !begun ? pollMs : undefined).value ?? null;
}
