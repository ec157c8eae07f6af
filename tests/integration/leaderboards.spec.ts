import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048, moveOnce, moveWithoutScoring, turn } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";

const classic = "/leaderboards/2048/classic";
const rows = (page) => page.entries.map((entry) => `${entry.rank} ${entry.player.name}`);

/** Ends a match with no points after two moves, which ranks just below ending after one. */
async function finishAfterTwoMoves(client) {
  const match = await client.start("2048");
  await moveWithoutScoring(match);
  const scored = (await moveOnce(match)).state.score > 0;
  // An undo keeps a try that has scored by chance off the leaderboards.
  if (scored) await match.act({ kind: "undo" });
  await match.resign();
  if (scored) await finishAfterTwoMoves(client);
}

/** Gives each name an account and an equal result, in this order. */
async function tie(server, names) {
  const accounts = await Promise.all(names.map((name) => server.account(name)));
  for (const account of accounts) await finish2048(account);
  return accounts;
}

test("the list of games names variants and measures", async ({ server }) => {
  const { games } = await server.anonymous().read("/games");
  const describe = (id) => {
    const { variants, measures } = games.find((game) => game.id === id);
    return [...variants.map((variant) => variant.id), ...measures.map((measure) => `${measure.id} ${measure.best}`)];
  };
  expect(describe("snake")).toEqual([
    "classic",
    "arena",
    "sprint",
    "rush",
    "maze",
    "royale",
    "score high",
    "ticks low",
  ]);
  expect(describe("2048")).toEqual(["classic", "crowded", "3x3", "5x5", "6x6", "8x8", "score high", "moves low"]);
});

test("a result is listed, under its own variant, by the time it is announced", async ({ server }) => {
  const anna = await server.account("Anna");
  expect(await anna.read(classic)).toEqual({ entries: [], next: null, me: null });
  const { match, ...measures } = await finish2048(anna, 0);

  const entry = { rank: 1, player: anna.player, measures, match, finished_at: expect.any(String) };
  expect(await anna.read(classic)).toEqual({ entries: [entry], next: null, me: entry });
  expect(await server.anonymous().read(`${classic}?by=score`)).toEqual({ entries: [entry], next: null, me: null });
  for (const other of ["2048/crowded", "snake/classic"]) {
    expect((await anna.read(`/leaderboards/${other}`)).entries).toEqual([]);
  }
});

test("score ranks first, then fewer moves; equals share a rank, the earlier first", async ({ server }) => {
  await finishAfterTwoMoves(await server.account("Dora"));
  await tie(server, ["Zeno", "Anna"]);
  await finish2048(await server.account("Bruno"), 0);
  expect(rows(await server.anonymous().read(classic))).toEqual(["1 Bruno", "2 Zeno", "2 Anna", "4 Dora"]);
});

test("each account has one row: its best, and the first of equal bests", async ({ server }) => {
  const [anna] = await tie(server, ["Anna", "Bruno"]);
  const before = await anna.read(classic);
  await finishAfterTwoMoves(anna);
  await finish2048(anna);
  expect(await anna.read(classic)).toEqual(before);

  const better = await finish2048(anna, 0);
  const after = await anna.read(classic);
  expect(rows(after)).toEqual(["1 Anna", "2 Bruno"]);
  expect(after.me.match).toBe(better.match);
});

test("the day and the week hold only their own results", async ({ server }) => {
  const untilMidnight = 86_400_000 - (Date.now() % 86_400_000);
  if (untilMidnight < 60_000) await new Promise((resolve) => setTimeout(resolve, untilMidnight));

  const [anna, bruno] = await tie(server, ["Anna", "Bruno"]);
  const backdate = (account, from, to) =>
    sql(server, `UPDATE bests SET period = '${to}' WHERE period LIKE '${from}' AND player_id = '${account.player.id}'`);
  const today = new Date().toISOString().slice(0, 10);
  backdate(anna, today, "2001-01-01");
  backdate(anna, "%-W%", "2001-W01");
  backdate(bruno, today, "2001-01-01");
  await finishAfterTwoMoves(anna);

  const rowsOf = async (period) => rows(await anna.read(`${classic}?period=${period}`));
  expect(await rowsOf("all")).toEqual(["1 Anna", "1 Bruno"]);
  expect(await rowsOf("week")).toEqual(["1 Bruno", "2 Anna"]);
  expect(await rowsOf("day")).toEqual(["1 Anna"]);
  expect((await bruno.read(`${classic}?period=day`)).me).toBeNull();
});

test("pages join up with no row lost or repeated, through a tie", async ({ server }) => {
  await finish2048(await server.account("First"), 0);
  await tie(server, ["Anna", "Bruno", "Clara", "Dora"]);
  await finishAfterTwoMoves(await server.account("Last"));

  const pages = [];
  let cursor = "";
  do {
    const page = await server.anonymous().read(`${classic}?limit=2${cursor}`);
    pages.push(rows(page));
    cursor = page.next && `&cursor=${encodeURIComponent(page.next)}`;
  } while (cursor);
  expect(pages).toEqual([
    ["1 First", "2 Anna"],
    ["2 Bruno", "2 Clara"],
    ["2 Dora", "6 Last"],
  ]);
});

test("around=me shows one's own row between its neighbours", async ({ server }) => {
  const [anna, , clara] = await tie(server, ["Anna", "Bruno", "Clara", "Dora", "Emil"]);
  expect(rows(await clara.read(`${classic}?around=me&limit=3`))).toEqual(["1 Bruno", "1 Clara", "1 Dora"]);
  expect(rows(await anna.read(`${classic}?around=me&limit=3`)).slice(0, 2)).toEqual(["1 Anna", "1 Bruno"]);
  expect((await clara.read(`${classic}?limit=1`)).me.player).toEqual(clara.player);
  await expectRefusal(server.anonymous().get(`${classic}?around=me`), 401, "login_required");
});

test("a guest sees the rank that they would have, and is listed with an account", async ({ server }) => {
  await finish2048(await server.account("Anna"), 0);
  await finishAfterTwoMoves(await server.account("Clara"));
  const guest = await server.guest();
  await finish2048(guest);

  const page = await guest.read(classic);
  expect(rows(page)).toEqual(["1 Anna", "2 Clara"]);
  expect(page.me).toMatchObject({ rank: 2, player: guest.player });
  const around = await guest.read(`${classic}?around=me`);
  expect(around.entries.map((entry) => entry.player.name)).toEqual(["Anna", guest.player.name, "Clara"]);

  await guest.enter("/accounts", { name: "Bruno", password });
  expect(rows(await server.anonymous().read(classic))).toEqual(["1 Anna", "2 Bruno", "3 Clara"]);
});

test("a bad query is refused with the name of what is wrong", async ({ server }) => {
  const client = await server.guest();
  for (const query of ["period=year", "by=luck", "limit=0", "limit=101", "limit=x", "cursor=%27", "around=you"]) {
    expect(await expectRefusal(client.get(`${classic}?${query}`), 400, "bad_request")).toContain(query.split("=")[0]);
  }
  await expectRefusal(client.get("/leaderboards/chess/classic"), 404, "unknown_game");
  await expectRefusal(client.get("/leaderboards/snake/crowded"), 404, "unknown_variant");
});

test.describe("following", () => {
  test.use({ flags: "--threads 3" });

  async function follow(server, ...games) {
    const socket = await server.anonymous().connect();
    for (const game of games) socket.send({ type: "follow", game, variant: "classic" });
    await socket.ping();
    return socket;
  }

  test("followers hear of a result, and only while they follow its variant", async ({ server }) => {
    const anna = await server.account("Anna");
    const followers = await Promise.all([1, 2, 3].map(() => follow(server, "2048")));
    const [switched, gone] = [await follow(server, "2048", "snake"), await follow(server, "2048")];
    gone.send({ type: "unfollow" });
    await gone.ping();

    await finish2048(anna);
    for (const socket of followers) {
      expect(await socket.next("leaderboard")).toEqual({ type: "leaderboard", game: "2048", variant: "classic" });
    }
    const run = await anna.start("snake");
    await run.act(turn("up"));
    await run.resign();
    expect((await switched.next("leaderboard")).game).toBe("snake");
    await gone.ping();
    expect(gone.all("leaderboard")).toEqual([]);
  });

  test("followers hear when a guest with a result makes an account", async ({ server }) => {
    const guest = await server.guest();
    await finish2048(guest);
    await server.restart();
    const socket = await follow(server, "2048");
    await guest.enter("/accounts", { name: "Anna", password });
    expect((await socket.next("leaderboard")).game).toBe("2048");
  });
});
