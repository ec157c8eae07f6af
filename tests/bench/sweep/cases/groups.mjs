const nameList = (hall, count) => ({ names: Array.from({ length: count }, () => ({ name: hall.newName() })) });
const pathOf = ({ id }) => `/groups/${id}`;

/** Gives `use` a new group of the heavy player's, with one other member, and then deletes it. */
const withGroup = (use) => async (hall, time) => {
  const { group } = await hall.heavy.post("/groups", { name: "A club" });
  const path = pathOf(group);
  await hall.usual.post(`${path}/members`, { code: group.code });
  await use({ ...hall, hall, time, path, code: group.code, member: `${path}/members/${hall.usual.player.id}` });
  await hall.heavy.request("DELETE", path);
};
const timed = (use) => withGroup((given) => given.time(() => use(given)));

export default {
  "GET /groups": ({ heavy }) => heavy.get("/groups"),
  "GET /groups/{id}": ({ heavy, group }) => heavy.get(pathOf(group)),
  "GET /group-codes/{code}": ({ anybody, group }) => anybody.get(`/group-codes/${group.code}`),
  "GET /leaderboards/{game}/{variant}, of a group": ({ heavy, group }) =>
    heavy.get(`/leaderboards/2048/classic?group=${group.id}`),
  "GET /standings/{game}, of a group": ({ heavy, group }) => heavy.get(`/standings/sokoban?group=${group.id}`),
  async "POST /groups"({ heavy }, time) {
    const { group } = await time(() => heavy.post("/groups", { name: "A club" }));
    await heavy.request("DELETE", pathOf(group));
  },
  async "DELETE /groups/{id}"({ heavy }, time) {
    const { group } = await heavy.post("/groups", { name: "A club" });
    await time(() => heavy.request("DELETE", pathOf(group)));
  },
  "PUT /groups/{id}/name": timed(({ heavy, path }) => heavy.request("PUT", `${path}/name`, { name: "A team" })),
  "POST /groups/{id}/code": timed(({ heavy, path }) => heavy.post(`${path}/code`)),
  "POST /groups/{id}/members": timed(({ other, path, code }) => other.post(`${path}/members`, { code })),
  "PUT /groups/{id}/members/{player}": timed(({ heavy, member }) => heavy.request("PUT", member, { owner: true })),
  "DELETE /groups/{id}/members/{player}": timed(({ heavy, member }) => heavy.request("DELETE", member)),
  "POST /groups/{id}/accounts/check": timed(({ hall, heavy, path }) =>
    heavy.post(`${path}/accounts/check`, nameList(hall, 30)),
  ),
  "POST /groups/{id}/accounts": timed(({ hall, heavy, path }) => heavy.post(`${path}/accounts`, nameList(hall, 30))),
  "POST /groups/{id}/cards": withGroup(async ({ hall, heavy, path, time }) => {
    const { cards } = await heavy.post(`${path}/accounts`, nameList(hall, 30));
    await time(() => heavy.post(`${path}/cards`, { players: cards.map(({ player }) => player.id) }));
  }),
  async "PUT /me/listing"({ usual }, time) {
    await usual.request("PUT", "/me/listing", { listed: false });
    await time(() => usual.request("PUT", "/me/listing", { listed: true }));
  },
};
