import { adminOf } from "./admin.mjs";

/** Adds a word, lists all and deletes it, and times one of the three. */
const word = (timed) => async (hall, time) => {
  const admin = await adminOf(hall);
  const ask = (method, ...rest) => (method === timed ? time : (run) => run())(() => admin.request(method, ...rest));
  await ask("POST", "/admin/words", { word: "noob" });
  await ask("GET", "/admin/words");
  await ask("DELETE", "/admin/words/noob");
};

/** Times the host's order in a lobby in which two sit, until the lobby is as `wanted`. */
const ordering = (order, wanted) => async (hall, time) => {
  const { socket, match } = await hall.start(hall.heavy, "snake", "arena", { seats: 3 });
  await (await hall.connect(hall.usual)).enter({ type: "join", match });
  await socket.next("lobby", ({ taken }) => taken === 2);
  await time(() => {
    socket.send({ ...order, match });
    return socket.next("lobby", wanted);
  });
  socket.send({ type: "leave", match });
};

export default {
  "POST /guests, with a name": ({ anybody }) => anybody.post("/guests", { name: "Cassandra 王小明" }),
  "GET /admin/words": word("GET"),
  "POST /admin/words": word("POST"),
  "DELETE /admin/words/{word}": word("DELETE"),
  "message remove": ordering({ type: "remove", seat: 1 }, ({ taken }) => taken === 1),
  "message lock": ordering({ type: "lock" }, ({ locked }) => locked),
};
