import type { Client } from "./client";
import { move } from "./play";
import type { MatchView } from "./socket";

/** Eight squares wide: the player is on 9, the box on 19 and the goal on 29. "drRRurD" wins. */
export const room = `########
#@     #
#  $   #
#    . #
#      #
########
`;

export const paste = (lurd: string) => ({ kind: "paste", lurd });

/** Adds a player's own level, and returns its variant. */
export async function addLevel(client: Client, file: string): Promise<string> {
  const answer = await client.post("/levels?game=sokoban", file);
  if (answer.status !== 201) throw new Error(`The level was refused: ${answer.text}`);
  return answer.body.variants[0].id;
}

const directions = { l: "left", u: "up", r: "right", d: "down" };

/** Makes each move by itself, as a player does. Returns the frame after the last. */
export function playMoves(match: MatchView, lurd: string) {
  const moves = [...lurd.toLowerCase()].map((letter) => move(directions[letter]));
  for (const action of moves.slice(0, -1)) match.send(action);
  return match.act(moves.at(-1));
}

export async function solve(client: Client, variant: string, lurd: string) {
  const match = await client.start("sokoban", variant);
  if (!(await playMoves(match, lurd)).state.solved) throw new Error(`${lurd} does not solve ${variant}`);
  return match.result();
}
