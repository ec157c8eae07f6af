const cup = () => ({
  name: "Cup",
  format: "best",
  game: "2048",
  variants: ["classic"],
  ends_at: new Date(Date.now() + 86_400_000).toISOString(),
});

/** All the players enter it before they play. Returns its address and its code. */
export async function addTournament(host, players) {
  const { id, code } = (await host.post("/tournaments", { ...cup(), listed: true })).tournament;
  for (const player of players) await player.post(`/tournaments/${id}/entrants`, {});
  return { path: `/tournaments/${id}`, code };
}

/** For a case that needs one of its own. */
const withNew = (run) => async (hall, time) => {
  const path = `/tournaments/${(await hall.usual.post("/tournaments", cup())).tournament.id}`;
  await time(() => run(hall, path));
};

const inRounds = (run) => async (hall, time) => {
  const { id } = (await hall.usual.post("/tournaments", { ...cup(), format: "rounds" })).tournament;
  await hall.usual.post(`/tournaments/${id}/entrants`, {});
  await time(() => run(hall, id));
  await hall.usual.request("DELETE", `/tournaments/${id}`);
};

export default {
  "GET /tournaments": ({ anybody }) => anybody.get("/tournaments"),
  "GET /tournaments, one's own": ({ usual }) => usual.get("/tournaments?whose=mine&phase=running"),
  "GET /tournament-codes/{code}": ({ usual, tournament }) => usual.get(`/tournament-codes/${tournament.code}`),
  "GET /tournaments/{id}": ({ usual, tournament }) => usual.get(tournament.path),
  "GET /tournaments/{id}/standings": ({ anybody, tournament }) => anybody.get(`${tournament.path}/standings`),
  "GET /tournaments/{id}/sheet": ({ heavy, tournament }) => heavy.get(`${tournament.path}/sheet`),
  async "GET /tournaments/{id}/results.csv"({ heavy, tournament }) {
    const response = await heavy.fetch("GET", `${tournament.path}/results.csv`);
    if (!(await response.text()).includes("Rank")) throw new Error(`The sheet answered ${response.status}`);
  },
  "PUT /tournaments/{id}": ({ heavy, tournament }) => heavy.request("PUT", tournament.path, { name: "Big cup" }),
  async "DELETE /tournaments/{id}/entrants/{player}"({ other, tournament }, time) {
    await time(() => other.request("DELETE", `${tournament.path}/entrants/me`));
    await other.post(`${tournament.path}/entrants`, {});
  },
  async "POST /tournaments/{id}/entrants"({ other, tournament }, time) {
    await other.request("DELETE", `${tournament.path}/entrants/me`);
    await time(() => other.post(`${tournament.path}/entrants`, {}));
  },
  async "POST /tournaments"({ usual }, time) {
    let made;
    await time(async () => {
      made = await usual.post("/tournaments", cup());
    });
    await usual.request("DELETE", `/tournaments/${made.tournament.id}`);
  },
  "PUT /tournaments/{id}/entrants/{player}": inRounds(({ usual }, id) =>
    usual.request("PUT", `/tournaments/${id}/entrants/me`, { paused: true }),
  ),
  "POST /tournaments/{id}/end": withNew(({ usual }, path) => usual.post(`${path}/end`)),
  "DELETE /tournaments/{id}": withNew(({ usual }, path) => usual.request("DELETE", path)),
};
