import { addLevels } from "../../../net/collections";
import { gameId } from "../level";
import { type Sketch, xsbOf } from "./sketch";

/** Adds it to the player's own levels. */
export async function keep({ rows, rule, title }: Sketch): Promise<{ collection: string; variant: string }> {
  const { collection, variants } = await addLevels(gameId, xsbOf(rows, title), { rule });
  return { collection, variant: variants[0]?.id ?? "" };
}
