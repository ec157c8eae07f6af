import { readFileSync } from "node:fs";
import { longReplay } from "../support/long-matches";
import { moveOnce, sweep, turn } from "../support/play";
import { tickhall } from "../support/program";
import { password } from "../support/server";
import { addLevel, room, solve } from "../support/sokoban";
import { beginMatch, untilRunning } from "../support/together";
import { expectBoard, expectTiles } from "./support/2048";
import { expectPegs } from "./support/hanoi";
import { button, gauge, link, logIn } from "./support/pages";
import { drawnSnake } from "./support/snake";
import { expectCounts } from "./support/sokoban";
import { expect, test } from "./support/test";

const slider = (page) => page.getByRole("slider", { name: "Position" });
const playButton = (page) => page.getByRole("button", { name: "Play", exact: true });

/** Waits for the replay, and then stops it with a key. */
async function stopAt(page, key: "Home" | "End") {
  await expect(slider(page)).toBeVisible();
  await page.keyboard.press(key);
}

/** The number of the frame that first shows a 2048 board. */
const frameOf = (frames, { moves }) => frames.findIndex(({ state }) => state.moves === moves);

test("a leaderboard's replay is sought backwards and forwards, and downloaded", { tag: "@touch" }, async ({
  page,
  server,
}) => {
  const ada = await server.account("Ada");
  const match = await ada.start("2048");
  const played = [match.latest.state];
  while (played.length <= 12) played.push((await moveOnce(match)).state);
  await match.resign();
  const { frames } = await ada.read(`/matches/${match.id}/frames`);
  async function expectMove(move: number) {
    await expectBoard(page, played[move]);
    await expectTiles(page, played[move]);
  }

  await page.goto("/leaderboards/2048/classic");
  await link(page, "Replay of Ada").click();
  await expectMove(12);
  await expect(playButton(page)).toBeVisible();
  for (const move of [3, 9, 0, 6]) {
    await slider(page).fill(String(frameOf(frames, played[move])));
    await expectMove(move);
  }
  await page.keyboard.press("ArrowLeft");
  await expectMove(5);
  await button(page, "Step forward").click();
  await expectMove(6);

  await page.keyboard.press("Equal");
  await expect(page.getByLabel("Speed")).toHaveText("2×");
  await page.keyboard.press("Space");
  await expectMove(12);

  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).seats[0].player.name).toBe("Ada");
  expect((await tickhall(["verify", await download.path()])).status).toBe(0);
});

test("a long replay is fetched in stretches, each once, and a quick drag asks only where it ends", {
  tag: "@lag",
}, async ({ page, server }) => {
  const match = await (await server.guest()).start("2048", "8x8");
  while (match.latest.state.moves < 60) await moveOnce(match);
  await match.resign();
  const { frames } = await server.anonymous().read(`/matches/${match.id}/frames`);
  // The server's own stretches are so long that filling several would take a minute of play.
  const asked = [];
  await page.route(/\/frames\?/, async (route) => {
    const body = await (await route.fetch()).json();
    asked.push(body.from);
    await route.fulfill({ json: { ...body, frames: body.frames.slice(0, 10) } });
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`/replay/${match.id}`);
  await expectBoard(page, frames[0].state);
  await slider(page).evaluate((input) => {
    for (let step = 10; step <= 40; step++) {
      input.value = step;
      input.dispatchEvent(new Event("input"));
    }
  });
  await expectBoard(page, frames[40].state);
  expect(asked.filter((from) => from <= 40)).toEqual([0, 35]);

  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await expectBoard(page, frames.at(-1).state);
  expect(asked).toEqual([...new Set(asked)]);
});

test("the board follows a drag through a long replay", { tag: "@lag" }, async ({ page, server }) => {
  const match = await longReplay(server, "hanoi", 20_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`/replay/${match}`);
  const moves = async () => Number((await gauge(page, "Moves").innerText()).replace(/\D/g, ""));
  // It never rests, and wraps around.
  const drag = await slider(page).evaluate((input) =>
    setInterval(() => {
      input.value = 2000 + ((Number(input.value) + 1237) % 18_000);
      input.dispatchEvent(new Event("input"));
    }, 10),
  );
  await expect.poll(moves).toBeGreaterThan(2000);
  await page.evaluate((timer) => clearInterval(timer), drag);
  await slider(page).fill("12345");
  await expect.poll(moves).toBe(12_345);
});

test("a Snake replay moves between its frames, and stands still when paused", async ({ page, server }) => {
  const match = await (await server.account("Ada")).start("snake");
  await match.result();
  await page.clock.install();
  await page.goto(`/watch/${match.id}`);
  await link(page, "Watch replay").click();
  await stopAt(page, "End");
  await page.clock.pauseAt(Date.now() + 600_000);

  const { frames } = await server.anonymous().read(`/matches/${match.id}/frames`);
  const headOf = ({ state }) => state.snakes[0].points[0][0];
  const index = frames.findIndex((frame, at) => frame.tick > 200 && frames[at + 1].tick - frame.tick === 12);
  const drawnHead = async () => (await drawnSnake(page)).left + 15;
  await slider(page).fill(String(index));
  await page.clock.runFor(500);
  const paused = await drawnHead();
  expect(Math.abs(paused - headOf(frames[index]))).toBeLessThan(10);

  await page.keyboard.press("Space");
  await page.clock.runFor(120);
  await expect(slider(page)).toHaveValue(String(index));
  expect(paused - (await drawnHead())).toBeGreaterThan(15);
  await page.clock.runFor(5000);
  await expect(slider(page)).toHaveValue(String(frames.length - 1));
});

test("a Hanoi replay cuts a long thought short", async ({ page, server }) => {
  const match = await (await server.guest()).start("hanoi", "discs-1");
  await match.act({ kind: "move", from: 0, to: 1 });
  await match.act({ kind: "move", from: 1, to: 2 });
  await match.result();
  await page.route(/\/frames\?/, async (route) => {
    const body = await (await route.fetch()).json();
    body.ticks = body.frames.at(-1).tick += 3 * 3600 * 60;
    await route.fulfill({ json: body });
  });
  await page.goto(`/replay/${match.id}`);
  await expectPegs(page, [[], [], [1]]);
  await stopAt(page, "Home");
  await expectPegs(page, [[1], [], []]);
});

test("a Sokoban replay opens only to those who solved the level", async ({ page, server }) => {
  const [ada, bea] = [await server.account("Ada"), await server.account("Bea")];
  const level = await addLevel(ada, room);
  const { match } = await solve(ada, level, "drRRurD");
  await logIn(page, "Bea");
  await page.goto(`/replay/${match}`);
  await expect(page.getByRole("main")).toContainText("once you have solved the level");

  await solve(bea, level, "drRRurD");
  await page.reload();
  await page.getByRole("button", { name: "Show the replay" }).click();
  await expectCounts(page, 7, 3);
  await stopAt(page, "Home");
  await expectCounts(page, 0, 0);
});

test("a Manufactoria replay shows the machine being built", async ({ page, server }) => {
  const match = await (await server.account("Ada")).start("manufactoria", "accept-all");
  await match.act({ kind: "load", code: "c12:6f3;c12:7f3;c12:8f3;" });
  match.send({ kind: "submit" });
  await match.result();
  await logIn(page, "Ada");
  await page.goto(`/replay/${match.id}`);
  await expect(gauge(page, "Parts")).toHaveText("3");
  await expect(page.locator("#cell-12-7")).toHaveAccessibleName(/conveyor/i);
  await stopAt(page, "Home");
  await expect(page.locator("#cell-12-7")).not.toHaveAccessibleName(/conveyor/i);
});

for (const [game, variant, board, count] of [
  ["snake", "arena", "canvas", 1],
  ["2048", "classic", ".board-2048", 2],
] as const) {
  test(`a ${game} match of two replays with its standings, and is rated`, async ({ page, server }) => {
    const views = await beginMatch([await server.account("Ada"), await server.account("Bea")], game, variant);
    const [host, other] = views;
    const match = host.id;
    if (game === "snake") {
      // The first turns towards the nearer wall.
      for (const view of views) await view.act(turn("up"));
    } else {
      await untilRunning(views);
      for (const view of views) await sweep(view);
      other.socket.send({ type: "leave", match });
      host.socket.send({ type: "resign", match });
    }
    const { seats } = await host.result();

    await page.goto(`/replay/${match}`);
    await stopAt(page, "End");
    await expect(page.locator(".board-area").locator(board)).toHaveCount(count);
    const rows = page.getByRole("list", { name: "Final result" }).getByRole("listitem");
    const byRank = [...seats].sort((a, b) => a.rank - b.rank);
    await expect(rows).toContainText(byRank.map(({ rank, player }) => `${rank}${player.name}`));

    const [winner] = byRank;
    const rating = winner.rating.after.toLocaleString("en");
    await page.goto(`/leaderboards/${game}/classic`);
    await link(page, "Rating").click();
    await expect(page.locator(".standings tbody tr")).toHaveCount(2);
    await expect(page.locator(".standings tbody tr").first()).toContainText(
      `${winner.player.name} Provisional${rating}`,
    );
    await link(page, winner.player.name).click();
    await expect(page.getByRole("region", { name: "Ratings" })).toContainText(
      `Rank 1 · 1 match · Provisional${rating}`,
    );
  });
}

test("a deleted player keeps a seat in a replay, but no link", async ({ page, server }) => {
  const [anna, ben] = [await server.account("Anna"), await server.account("Ben")];
  const race = await beginMatch([anna, ben], "2048", "classic");
  await untilRunning(race);
  await Promise.all(race.map((seat) => seat.resign()));
  expect((await ben.post("/me/deletion", { password })).status).toBe(204);

  await page.goto(`/replay/${race[0].id}`);
  await expect(link(page, "Anna").first()).toBeVisible();
  await expect(page.getByText("Deleted player").first()).toBeVisible();
  await expect(link(page, "Deleted player")).toHaveCount(0);
});

test("a replay that is not there says why", async ({ page, server }) => {
  const ada = await server.account("Ada");
  const match = await ada.start("2048");
  await page.goto(`/replay/${match.id}`);
  await link(page, "Watch it live").click();
  await expectBoard(page, match.latest.state);
  await page.goto("/replay/nothing");
  await expect(page.getByRole("main")).toContainText("no such match");
});
