import { hardLevel, machineFor } from "../levels.mjs";
import { withServer } from "../server.mjs";
import { timed } from "../statistics.mjs";

async function readyForHint(player, game, variant) {
  const seat = await player.start(game, variant);
  return () => {
    seat.send({ kind: "hint" });
    return seat.frame((frame) => frame.state.puzzle.hint?.length > 0);
  };
}

async function readyForJudging(player, level) {
  const seat = await player.start("manufactoria", level);
  await seat.act({ kind: "load", code: machineFor(level) });
  return () => {
    seat.send({ kind: "submit" });
    return seat.frame((frame) => frame.state.verdict);
  };
}

export default (plan) =>
  withServer(plan, {}, async (server) => {
    const count = plan.brief ? 5 : 50;
    const player = await server.guest();
    const { variants } = await player.post("/levels?game=sokoban", hardLevel());
    const hard = [];
    while (hard.length < count) hard.push(await (await server.guest()).start("sokoban", variants[0].id));
    const easy = {
      "an easy Sokoban hint": await readyForHint(player, "sokoban", "classic.1"),
      "a Hanoi hint": await readyForHint(player, "hanoi", "discs-12"),
      "a 2048 hint": await readyForHint(player, "2048", "classic"),
      "an easy Manufactoria judging": await readyForJudging(player, "no-red"),
    };

    const rows = [];
    const { peakMiB } = await server.process.costOf(async () => {
      await Promise.all(hard.map((seat) => seat.act({ kind: "hint" })));
      for (const [what, ask] of Object.entries(easy)) {
        rows.push({
          what: `${what} just after ${count} players ask for hard ones`,
          figure: await timed(ask),
          unit: "ms",
        });
      }
      if (!plan.brief) await Promise.any(hard.map((seat) => seat.frame((frame) => !frame.state.puzzle.thinking)));
    });
    return [...rows, { what: "the memory of those searches", figure: peakMiB, unit: "MiB" }];
  });
