import { crowdSolvesSql } from "../../support/crowd.mjs";
import { addCrowd, crowdClients, solveTower, untilSettled } from "../crowd.mjs";
import { withServer } from "../server.mjs";
import { figure, median, timed, timesOf } from "../statistics.mjs";

export default (plan) =>
  withServer(plan, { flags: ["--any-pace"] }, async (server) => {
    const players = plan.brief ? 200 : 20_000;
    await addCrowd(server, [{ players, variant: "discs-1", first: "1", second: "600 + i % 600" }]);
    server.sql(crowdSolvesSql);
    await untilSettled(server);
    const [last, solver] = await crowdClients(server, [players, 1]);
    const page = median(await timesOf(50, () => last.get("/standings/hanoi?around=me")));
    const socket = await solver.connect();
    const solve = (variant, moves) => solveTower(socket, variant, moves);
    const record = await timed(() => solve("discs-1", [[0, 2]]));
    let meanwhile;
    const spread = await timed(async () => {
      meanwhile = await timesOf(20, () => solve("discs-1", [[0, 2]]));
      await untilSettled(server);
    });
    const among = `among ${figure(players)} solvers`;
    return [
      { what: `a page of standings around oneself, ${among}`, figure: page, unit: "ms" },
      { what: `a one-move match that sets a record ${among}, from start to result`, figure: record, unit: "ms" },
      {
        what: "the slowest of 20 such matches while all their points change",
        figure: Math.max(...meanwhile),
        unit: "ms",
      },
      { what: "until all their points have changed", figure: spread / 1000, unit: "s" },
    ];
  });
