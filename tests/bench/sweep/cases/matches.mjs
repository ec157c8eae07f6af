export default {
  "GET /matches, the first time": { once: true, run: ({ anybody }) => anybody.get("/matches") },
  "GET /matches": ({ anybody }) => anybody.get("/matches?game=2048&order=best"),
  "GET /matches, of lobbies": ({ anybody }) => anybody.get("/matches?state=waiting"),
  "GET /highlights": ({ anybody }) => anybody.get("/highlights"),
  "GET /me/matches": ({ heavy }) => heavy.get("/me/matches"),
  "GET /daily": ({ heavy }) => heavy.get("/daily"),
  "GET /me/shown/{game}/{variant}": ({ heavy, levels }) => heavy.get(`/me/shown/sokoban/${levels[0]}`),
  "GET /matches/{id}/cost": ({ usual, results }) => usual.get(`/matches/${results[0]}/cost`),
  "GET /players/{id}/live": ({ anybody, heavy }) => anybody.get(`/players/${heavy.player.id}/live`),
  "GET /matches/{id}/scores": ({ anybody, live }, _, round) =>
    anybody.get(`/matches/${live[round % live.length]}/scores`),
  "GET /matches/{id}/rematch": ({ heavy, races }) => heavy.get(`/matches/${races[0]}/rematch`),
  "GET /matches/{id}/replay": ({ heavy, results }) => heavy.get(`/matches/${results[0]}/replay`),
  "GET /matches/{id}/replay, the long match": ({ heavy, longReplay }) => heavy.get(`/matches/${longReplay}/replay`),
  "GET /matches/{id}/frames, a race": ({ heavy, races }) => heavy.get(`/matches/${races[0]}/frames`),
  "GET /matches/{id}/frames, opening the long match": {
    once: true,
    run: ({ heavy, longReplay }) => heavy.get(`/matches/${longReplay}/frames`),
  },
  async "GET /matches/{id}/frames, the middle of the long match"({ heavy, longReplay }, time) {
    const { count } = await heavy.get(`/matches/${longReplay}/frames`);
    await time(() => heavy.get(`/matches/${longReplay}/frames?from=${Math.floor(count / 2)}`));
  },
  async "GET /lobbies/{code}"(hall, time) {
    const socket = await hall.connect(hall.usual);
    socket.send({ type: "start", game: "2048", variant: "classic", seats: 2 });
    const { code, match } = await socket.next("lobby");
    await time(() => hall.anybody.get(`/lobbies/${code}`));
    socket.send({ type: "leave", match });
  },
};
