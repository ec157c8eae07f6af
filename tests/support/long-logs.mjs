// Logs that would take hours to play, written straight into the database. The benchmark uses them too.
import { createCipheriv } from "node:crypto";

const seed = Buffer.alloc(32, 7);

/** As Random in the server. */
function randomNumbers() {
  const stream = createCipheriv("chacha20", seed, Buffer.alloc(16));
  return (bound) => {
    for (;;) {
      const word = stream.update(Buffer.alloc(4)).readUInt32LE();
      if (word >= 2 ** 32 % bound) return word % bound;
    }
  };
}

function slid(cells, size, to) {
  const after = cells.map(() => 0);
  for (let line = 0; line < size; line++) {
    const cellAt = (depth) => {
      const along = to === "up" || to === "left" ? depth : size - 1 - depth;
      return to === "up" || to === "down" ? along * size + line : line * size + along;
    };
    let [filled, mayMerge] = [0, 0];
    for (let depth = 0; depth < size; depth++) {
      const tile = cells[cellAt(depth)];
      if (tile === 0) continue;
      if (tile !== mayMerge) filled++;
      after[cellAt(filled - 1)] += tile;
      mayMerge = tile === mayMerge ? 0 : tile;
    }
  }
  return after;
}

function* movesOf2048(size) {
  const below = randomNumbers();
  let cells = Array(size * size).fill(0);
  const addTile = () => {
    const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
    cells[empty[below(empty.length)]] = below(100) < 90 ? 2 : 4;
  };
  addTile();
  addTile();
  for (const to of endless(["left", "down", "right", "up"])) {
    const after = slid(cells, size, to);
    if (after.every((tile, cell) => tile === cells[cell])) continue;
    cells = after;
    addTile();
    yield { kind: "move", to };
  }
}

function* endless(items) {
  for (;;) yield* items;
}

const move = (from, to) => ({ from, kind: "move", to });

/** By game: a variant, and actions that never end it. */
export const longPlays = {
  2048: { variant: "8x8", actions: () => movesOf2048(8) },
  hanoi: { variant: "discs-8", actions: () => endless([move(0, 1), move(1, 2), move(2, 0)]) },
  snake: {
    variant: "classic",
    actions: () => endless(["up", "right", "down", "left"].map((to) => ({ kind: "turn", to }))),
  },
};

const tickOf = (n) => 200 + 20 * n;

function resetStatements(match, moves) {
  return `DELETE FROM tails; DELETE FROM logs WHERE match_id = '${match}';
          UPDATE matches SET seed = '${seed.toString("hex")}', tick = ${tickOf(moves)} WHERE id = '${match}';
          UPDATE seats SET played = 1 WHERE match_id = '${match}';`;
}

/** SQL for a stopped server that gives a stored solo match so many moves, three a second, in rows of the usual size. */
export function longLog(match, game, moves) {
  const actions = longPlays[game].actions();
  const rows = [];
  let entries = [];
  for (let n = 1; n <= moves; n++) {
    entries.push(JSON.stringify({ tick: tickOf(n), seat: 0, n, action: actions.next().value }));
    if (entries.length < 60 && n < moves) continue;
    rows.push(`INSERT INTO logs (match_id, last_entry, entries) VALUES ('${match}', ${n}, '${entries.join(",")}');`);
    entries = [];
  }
  return `BEGIN; ${resetStatements(match, moves)} ${rows.join("\n")} COMMIT`;
}

/** The same, from a match that longLog has filled. */
export function copiedLog(match, original, moves) {
  return `${resetStatements(match, moves)}
          INSERT INTO logs (match_id, last_entry, entries)
            SELECT '${match}', last_entry, entries FROM logs WHERE match_id = '${original}'`;
}
