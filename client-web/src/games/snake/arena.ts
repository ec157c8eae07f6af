import type { Action, Setup, Snake, State } from "../../protocol/games/snake";
import { text } from "../../text";
import { formatNumber } from "../../text/format";
import type { ArenaView, Standing } from "../game";
import type { SnakeMatch } from "./predict";
import { Swatch } from "./skins";
import { snakeText } from "./text";

const noteOn = ({ death, away }: Snake) => (death ? snakeText.deaths[death] : away && text.together.away);

/** The living stand by length, as they would at the time limit. */
function standings({ state: { snakes } }: SnakeMatch): Standing[] {
  return snakes.map((snake, seat) => {
    const { rank, alive, length = 0 } = snake;
    const longer = snakes.filter((other) => other.alive && (other.length ?? 0) > length);
    return { seat, rank: rank ?? longer.length + 1, figure: formatNumber(length), note: noteOn(snake), out: !alive };
  });
}

export const arena: ArenaView<Setup, State, Action> = {
  standings,
  Mark: Swatch,
  keyHelp: [
    { does: snakeText.steer, keys: ["arrows", "WASD"] },
    { does: snakeText.boost, keys: [text.keys.space] },
  ],
};
