import { numbersFrom, playSolo, sokobanPlay } from "../play.mjs";
import { adminOf } from "./admin.mjs";

const list = "/catalogue/sokoban";
const takedown = (round) => `/admin/takedowns/sokoban/own-crowd${round + 2}`;

async function solve(hall, player, variant) {
  await playSolo(await hall.connect(player), sokobanPlay(numbersFrom(0), variant));
  return variant;
}

async function solvedLevel(hall, player) {
  const { variants } = await player.post("/levels?game=sokoban", hall.newLevels(1));
  return solve(hall, player, variants[0].id);
}

/** One player may publish only a few in a day. */
const authorOf = (hall, round) => hall.players[2 + (round % 6)];

async function published(hall, author) {
  return (await author.post(list, { variant: await solvedLevel(hall, author), title: "A room" })).level.variant;
}

const like = (method) => async (hall, time, round) => {
  const variant = await solve(hall, hall.heavy, await published(hall, authorOf(hall, round)));
  await time(() => hall.heavy.request(method, `${list}/${variant}/like`));
};

const asAdmin = (method, pathOf) => async (hall, time, round) => {
  const admin = await adminOf(hall);
  await time(() => admin.request(method, pathOf(round)));
};

export default {
  "GET /catalogue/{game}": ({ heavy }) => heavy.get(`${list}?order=popular`),
  "GET /catalogue/{game}, a search": ({ heavy }) => heavy.get(`${list}?order=hard&q=room+v7x`),
  "GET /catalogue/{game}/{variant}": ({ heavy }) => heavy.get(`${list}/own-crowd1`),
  async "POST /catalogue/{game}"(hall, time) {
    const variant = await solvedLevel(hall, hall.heavy);
    await time(() => hall.heavy.post(list, { variant, title: "A room of my own", note: "One push." }));
  },
  async "DELETE /catalogue/{game}/{variant}"(hall, time, round) {
    const author = authorOf(hall, round);
    const variant = await published(hall, author);
    await time(() => author.request("DELETE", `${list}/${variant}`));
  },
  "PUT /catalogue/{game}/{variant}/like": like("PUT"),
  "DELETE /catalogue/{game}/{variant}/like": like("DELETE"),
  "PUT /admin/takedowns/{game}/{variant}": asAdmin("PUT", takedown),
  "GET /admin/takedowns": asAdmin("GET", () => "/admin/takedowns"),
  "DELETE /admin/takedowns/{game}/{variant}": asAdmin("DELETE", takedown),
};
