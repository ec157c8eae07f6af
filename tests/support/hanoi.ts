/** The moves of the shortest solution from these pegs. */
export function hanoiSolution(pegs: number[][]) {
  const pegOf = new Map(pegs.flatMap((discs, peg) => discs.map((disc) => [disc, peg] as const)));
  const moves = [];
  function gather(largest: number, to: number) {
    for (let disc = largest; disc > 0; disc--) {
      const from = pegOf.get(disc);
      if (from === to) continue;
      gather(disc - 1, 3 - from - to);
      moves.push({ kind: "move", from, to });
      pegOf.set(disc, to);
    }
  }
  gather(pegOf.size, 2);
  return moves;
}
