import { useRef } from "preact/hooks";
import type { LastMove, State } from "../../protocol/games/2048";

/** As far back as the server lets a player undo. */
const depth = 256;

/** The move that made this board. After an undo the frame does not say, so it is recalled from when it was seen. */
export function useLastMove({ moves, cells, last }: State): LastMove | undefined {
  const seen = useRef(new Map<number, { board: string; last: LastMove }>()).current;
  const board = String(cells);
  if (last) {
    seen.set(moves % (depth + 1), { board, last });
    return last;
  }
  const recalled = seen.get(moves % (depth + 1));
  return recalled?.board === board ? recalled.last : undefined;
}
