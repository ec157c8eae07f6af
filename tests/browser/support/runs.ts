import type { Client } from "../../support/client";
import { boost, liveMatches, pause, turn } from "../../support/play";
import type { MatchView } from "../../support/socket";

const unitsPerTick = 5;
const axes = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] };

/** Turns on the tick on which the head comes level with the food, once that is near. */
async function steer(match: MatchView) {
  const { tick, state } = match.latest;
  const [{ points, heading, turns }] = state.snakes;
  const [axis, sign] = axes[heading];
  const ahead = (state.food[0][axis] - points[0][axis]) * sign;
  const aside = state.food[0][1 - axis] - points[0][1 - axis];
  const inLine = Math.abs(aside) < 15;
  if (state.phase !== "running" || turns.length > 0 || ahead > 120 || (inLine && ahead > 0)) return;
  const forwards = inLine ? points[0][1 - axis] < 600 : aside > 0;
  const to = (axis === 0 ? ["up", "down"] : ["left", "right"])[Number(forwards)];
  const n = match.send(turn(to), { tick: tick + 1 + Math.max(0, Math.round(ahead / unitsPerTick)) });
  await match.frame((frame) => frame.acks[0] >= n || frame.state.phase === "over");
}

/** A Snake run that has scored and is paused. One that dies first is started again. */
export async function startScoredSnake(client: Client) {
  for (;;) {
    const match = await client.start("snake");
    // The first food may lie straight ahead, and a run with no move is not ranked.
    for (const on of [true, false]) match.send(boost(on));
    for (let pausing = false; match.latest.state.phase !== "over"; ) {
      const { tick, state } = match.latest;
      if (state.phase === "paused") return match;
      if (state.snakes[0].score === 0) await steer(match);
      else if (!pausing) pausing = match.send(pause(true)) > 0;
      await match.frame((frame) => frame.tick > tick);
    }
  }
}

/** Steers round a small square until the match or its socket ends. */
export async function circle(match: MatchView) {
  const round = ["up", "right", "down", "left"];
  try {
    await match.frame(({ state }) => state.phase === "running");
    for (let side = round.indexOf(match.latest.state.snakes[match.joined.seat]?.heading) + 1; ; side++) {
      await match.act(turn(round[side % 4]), { tick: match.latest.tick + 25 });
      if (match.latest.state.phase === "over") return;
    }
  } catch {
    // A refusal or a closed socket ends it too.
  }
}

export async function watchedMatches(server) {
  const matches = await liveMatches(server.anonymous());
  return matches.filter(({ spectators }) => spectators > 0).map(({ id }) => id);
}
