import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "../server.mjs";
import { figure } from "../statistics.mjs";

const best = "/matches?game=2048&order=best";

export default (plan) =>
  withServer(plan, {}, async (server) => {
    const [players, each, walls, rounds] = plan.brief ? [2, 10, 5, 1] : [50, 60, 200, 3];
    const seats = [];
    for (let count = 0; count < players; count++) {
      const socket = await (await server.guest()).connect();
      for (let started = 0; started < each; started++) {
        seats.push(await socket.enter({ type: "start", game: "2048", variant: "classic", replaces: "" }));
      }
    }
    const stranger = server.anonymous();
    const spectator = await stranger.connect();
    let watched = 0;
    /** Two seconds, in which both lists change and `look` is called once for each wall. */
    async function round(look) {
      const seat = seats[watched++];
      spectator.send({ type: "watch", match: seat.match });
      for (const to of ["left", "down", "right", "up", "left", "down"]) seat.send({ kind: "move", to });
      await Promise.all(Array.from({ length: walls }, (_, wall) => sleep((2000 * (wall + 1)) / walls).then(look)));
    }
    const rows = [];
    async function measure(how, look) {
      await round(look);
      const { cpuPercent } = await server.process.costOf(async () => {
        for (let count = 0; count < rounds; count++) await round(look);
      });
      const what = `the live list for ${walls} walls among ${figure(seats.length)} matches, ${how}`;
      rows.push({ what, figure: cpuPercent, unit: "% of a core" });
    }

    await measure("polled every 2 s", () => stranger.get("/matches"));
    await measure("polled by `order=best`", () => stranger.get(best));
    for (let wall = 0; wall < walls; wall++) {
      const socket = await stranger.connect();
      socket.ws.removeAllListeners("message");
      socket.send({ type: "subscribe", topic: wall % 2 ? best : "/matches" });
    }
    await measure("as topics, half by `order=best`", () => {});
    return rows;
  });
