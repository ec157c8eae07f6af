import type { Action, Setup, Snake, State } from "../../protocol/games/snake";
import { text } from "../../text";
import { formatNumber } from "../../text/format";
import type { ArenaView, Standing } from "../game";
import { shortName } from "./labels";
import { ownSnake, type SnakeMatch } from "./predict";
import { Swatch } from "./skins";
import { snakeText } from "./text";

const noteOn = ({ death, away }: Snake) => (death ? snakeText.deaths[death] : away && text.together.away);

/** The living stand by length, as they would at the time limit. */
function standings({ state: { snakes, leaders } }: SnakeMatch): Standing[] {
  if (leaders)
    return leaders.map(({ seat, length }, index) => ({
      seat,
      rank: index + 1,
      figure: formatNumber(length),
      out: false,
    }));
  return snakes.map((snake, seat) => {
    const { rank, alive, length = 0 } = snake;
    const longer = snakes.filter((other) => other.alive && (other.length ?? 0) > length);
    return { seat, rank: rank ?? longer.length + 1, figure: formatNumber(length), note: noteOn(snake), out: !alive };
  });
}

function own(match: SnakeMatch): Standing | undefined {
  const { seat, players, state, setup } = match;
  const snake = ownSnake(match);
  if (!snake || seat === null) return undefined;
  if (!setup.royale) return standings(match)[seat];
  const killer = players[snake.killer ?? -1];
  const note = killer ? snakeText.killedBy(shortName(killer)) : noteOn(snake);
  return {
    seat,
    rank: snake.rank ?? state.alive ?? 1,
    figure: formatNumber(snake.length ?? 0),
    note,
    out: !snake.alive,
  };
}

export const arena: ArenaView<Setup, State, Action> = {
  standings,
  own,
  alive: ({ state }) => state.alive,
  prepare: async ({ royale }) => royale && import("./royale/board"),
  Mark: Swatch,
  keyHelp: [
    { does: snakeText.steer, keys: ["arrows", "WASD"] },
    { does: snakeText.boost, keys: [text.keys.space] },
  ],
};
