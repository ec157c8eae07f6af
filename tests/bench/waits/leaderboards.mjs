import { setTimeout as sleep } from "node:timers/promises";
import { addCrowd, bystanderWaits, crowdClients, solveTower } from "../crowd.mjs";
import { withServer } from "../server.mjs";
import { figure, percentile } from "../statistics.mjs";

const board = "/leaderboards/hanoi/discs-1";

/** As the page does: it subscribes to the first 25, and after a change asks for its own row in its turn. */
function openPage(client, socket, ask) {
  let waiting = false;
  socket.ws.on("message", async (text) => {
    if (waiting) return;
    waiting = true;
    await sleep(Math.random() * JSON.parse(text).subscribers * 30, undefined, { ref: false });
    waiting = false;
    ask(client, `${board}?around=me&limit=5`);
  });
  socket.send({ type: "subscribe", topic: `${board}?limit=25` });
}

function openReloader(client, socket, ask) {
  socket.ws.on("message", () => ask(client, `${board}?limit=25`));
  socket.send({ type: "follow", game: "hanoi", variant: "discs-1" });
}

export default (plan) =>
  withServer(plan, { flags: ["--any-pace"] }, async (server) => {
    const [players, pages, ms] = plan.brief ? [1000, 20, 1000] : [100_000, 1000, 8000];
    await addCrowd(server, [{ players, variant: "discs-1", first: "1", second: "i" }]);
    const numbers = Array.from({ length: pages }, (_, index) => players - (index * players) / pages);
    const clients = await crowdClients(server, numbers);
    const solvers = clients.values();
    const rows = [];
    for (const [kind, open] of [
      ["open leaderboard pages", openPage],
      ["programs that `follow` and reload", openReloader],
    ]) {
      let going = true;
      const asked = [];
      const ask = (client, path) => going && asked.push(client.get(path));
      const sockets = [];
      for (const client of clients) sockets.push(await client.connect());
      for (const [index, socket] of sockets.entries()) {
        socket.ws.removeAllListeners("message");
        open(clients[index], socket, ask);
      }
      // Each result enters the first page.
      const playing = (async () => {
        for (; going; await sleep(500)) {
          const socket = await solvers.next().value.connect();
          asked.push(solveTower(socket, "discs-1", [[0, 2]]).then(() => socket.ws.terminate()));
        }
      })();
      await sleep(ms / 4);
      let waits;
      const { cpuPercent } = await server.process.costOf(async () => {
        waits = await bystanderWaits(server, ms);
      });
      going = false;
      await playing;
      await Promise.all(asked);
      for (const { ws } of sockets) ws.terminate();
      const what = `${figure(pages)} ${kind}, ${figure(players)} Hanoi players, 2 results a second`;
      rows.push(
        { what: `${what}: a bystander's request, 99th percentile`, figure: percentile(waits, 99), unit: "ms" },
        { what: `${what}: the server`, figure: cpuPercent, unit: "% of a core" },
      );
    }
    return rows;
  });
