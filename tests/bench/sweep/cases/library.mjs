import { machineLevels, machines } from "../play.mjs";

const drafts = `/me/drafts/manufactoria/${machineLevels[0]}`;
const putDraft = (client, id) =>
  client.request("PUT", `/me/drafts/sokoban/new-level/${id}`, { name: "Another", code: "#####", revision: 0 });
const upload = (client, text) => client.post("/levels?game=sokoban&name=new.sok", text);

export default {
  "GET /games, the first time": { once: true, run: ({ anybody }) => anybody.get("/games") },
  "GET /games": async ({ anybody }) => (await anybody.fetch("GET", "/games")).arrayBuffer(),
  "GET /games/{game}/variants": ({ heavy }) => heavy.get("/games/manufactoria/variants"),
  "GET /games/{game}/variants/{variant}": ({ heavy, levels }) => heavy.get(`/games/sokoban/variants/${levels[0]}`),
  "GET /games/{game}/variants/{variant}, an uploaded level": ({ heavy, uploads }) =>
    heavy.get(`/games/sokoban/variants/${uploads[0].variants[0].id}`),
  "GET /games/{game}/collections": ({ usual }) => usual.get("/games/sokoban/collections"),
  "GET /games/{game}/collections, the heavy player": ({ heavy }) => heavy.get("/games/sokoban/collections"),
  "GET /games/{game}/collections/{id}": ({ heavy, collections }) =>
    heavy.get(`/games/sokoban/collections/${collections[0]}?cursor=400`),
  "GET /games/{game}/collections/{id}, an upload": ({ heavy, uploads }) =>
    heavy.get(`/games/sokoban/collections/${uploads[0].collection}`),
  "GET /me/solutions": ({ heavy, levels }) => heavy.get(`/me/solutions?level=${levels[0]}`),
  "GET /me/drafts/{game}/{variant}": ({ heavy }) => heavy.get(drafts),
  "PUT /me/drafts/{game}/{variant}/{id}": ({ heavy }, _, round) => putDraft(heavy, `kept-${round}`),
  async "DELETE /me/drafts/{game}/{variant}/{id}"({ heavy }, time) {
    await putDraft(heavy, "gone");
    await time(() => heavy.request("DELETE", "/me/drafts/sokoban/new-level/gone?revision=1"));
  },
  "POST /checks": ({ usual, size }) => usual.post("/checks?game=manufactoria", machines(size.codesInFile)),
  "POST /levels"(hall, time) {
    const text = hall.newLevels();
    return time(() => upload(hall.usual, text));
  },
  async "POST /levels/claims"(hall, time) {
    const { variants } = await upload(hall.usual, hall.newLevels());
    const files = [{ name: "old.sok", variants: variants.map(({ id }) => id), skipped: [] }];
    await time(() => hall.other.post("/levels/claims?game=sokoban", { files, confirmed: true }));
  },
  async "DELETE /games/{game}/collections/{id}"(hall, time) {
    const { collection } = await upload(hall.heavy, hall.newLevels());
    await time(() => hall.heavy.request("DELETE", `/games/sokoban/collections/${collection}`));
  },
};
