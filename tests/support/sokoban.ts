import type { Client } from "./client";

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

export async function solve(client: Client, variant: string, lurd: string) {
  const match = await client.start("sokoban", variant);
  if (!(await match.act(paste(lurd))).state.solved) throw new Error(`${lurd} does not solve ${variant}`);
  return match.result();
}
