import { startDatabaseRelay } from "../../support/database-relay.mjs";
import { distinctLevels } from "../levels.mjs";
import { withServer } from "../server.mjs";
import { figure, timed } from "../statistics.mjs";

const roundTripMs = 1.3;

export default (plan) =>
  withServer(plan, { database: "PostgreSQL" }, async (server) => {
    const count = plan.brief ? 50 : 5000;
    const relay = await startDatabaseRelay(server.postgres, roundTripMs);
    try {
      await server.restart(["--database", relay.urlOf("hall1")]);
      const [uploader, file] = [await server.guest(), distinctLevels(count)];
      let uploadMs;
      const upload = timed(() => uploader.post("/levels?game=sokoban", file)).then((ms) => {
        uploadMs = ms;
      });
      // A refusal would end the benchmark.
      const waits = [];
      const bystand = async () => {
        while (uploadMs === undefined) waits.push(await timed(() => server.guest()));
      };
      await Promise.all([upload, bystand()]);
      const what = `${figure(count)} uploaded levels, with PostgreSQL ${roundTripMs} ms away`;
      return [
        { what, figure: uploadMs, unit: "ms" },
        { what: "the longest wait of a new guest meanwhile", figure: Math.max(...waits), unit: "ms" },
      ];
    } finally {
      relay.close();
    }
  });
