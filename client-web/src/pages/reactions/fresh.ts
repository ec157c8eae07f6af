import { useMemo, useRef } from "preact/hooks";
import type { Reaction } from "../../protocol/common";
import type { ReactionsMessage } from "../../protocol/server";
import { reactions } from "./art";

export type Counts = ReactionsMessage["counts"];

/** What the latest counts have added, the most first, with a key that changes each time. */
export function useFresh(counts: Counts | undefined): { key: number; added: [Reaction, number][] } {
  const before = useRef<{ key: number; counts?: Counts }>({ key: 0 });
  return useMemo(() => {
    const { key, counts: earlier } = before.current;
    before.current = { key: key + 1, counts };
    const added = reactions.map((each): [Reaction, number] => [each, (counts?.[each] ?? 0) - (earlier?.[each] ?? 0)]);
    return { key, added: added.filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]) };
  }, [counts]);
}
