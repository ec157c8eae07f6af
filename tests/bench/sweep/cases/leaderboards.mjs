// Each round asks for another length, so that no page is one that the server has kept.
const page = (path) => (hall, _, round) => hall.heavy.get(`${path}limit=${50 - round}`);

export default {
  "GET /leaderboards/{game}/{variant}": page("/leaderboards/2048/classic?"),
  "GET /leaderboards/{game}/{variant}, of the week": page("/leaderboards/2048/classic?period=week&"),
  "GET /leaderboards/{game}/{variant}, of the daily challenge": page("/leaderboards/2048/daily?"),
  "GET /leaderboards/{game}/{variant}, around oneself among ties": page("/leaderboards/hanoi/discs-2?around=me&"),
  "GET /leaderboards/{game}/{variant}, of an installed level": (hall, time, round) =>
    page(`/leaderboards/sokoban/${hall.levels[0]}?by=pushes&`)(hall, time, round),
  "GET /leaderboards/{game}/{variant}/histogram": ({ anybody }) => anybody.get("/leaderboards/2048/classic/histogram"),
  "GET /leaderboards/{game}/{variant}/ladder": ({ anybody }, _, round) =>
    anybody.get(`/leaderboards/2048/classic/ladder?from=${round}`),
  "GET /ratings/{game}": page("/ratings/2048?around=me&"),
  "GET /ratings/{game}/repeated": ({ heavy }) => heavy.get("/ratings/2048/repeated"),
  "GET /standings/{game}": page("/standings/sokoban?around=me&"),
  "GET /players/{id}": ({ anybody, usual }) => anybody.get(`/players/${usual.player.id}`),
  "GET /players/{id}, the heavy player": ({ anybody, heavy }) => anybody.get(`/players/${heavy.player.id}`),
};
