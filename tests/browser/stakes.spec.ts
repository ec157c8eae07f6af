import { finish2048, liveMatches, moveOnce, pause, scoreAbove, startPausedSnake, untilStored } from "../support/play";
import { beginMatch } from "../support/together";
import { ban, react, untilCounted } from "../support/watching";
import { pressRound } from "./support/2048";
import { expectAccessible } from "./support/axe";
import { button, gauge, link, logIn, overflow, play, result } from "./support/pages";
import { expect, test } from "./support/test";

const stakes = (page) => page.getByRole("region", { name: "What is at stake" });
const target = (page, label) => stakes(page).locator("dl > div", { hasText: label }).getByRole("definition");
const head = (page) => page.locator(".stakes-head");

test("a spectator who arrives in mid-run sees what it has to pass, and sees it pass", async ({
  page,
  server,
  wire,
}) => {
  const anna = await server.account("Anna");
  const best = await finish2048(anna, 60);
  const record = await finish2048(await server.account("Ben"), 220);
  const match = await anna.start("2048");
  await scoreAbove(match, 0);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/watch/${match.id}`);
  await expect(head(page).getByRole("heading")).toHaveText("Anna");
  await expect(gauge(page, "Rank")).toHaveText("3");
  await expect(target(page, "Next to pass")).toHaveText(`Their own best ${best.score}`);
  await expect(target(page, /^Best/)).toHaveText(String(best.score));
  await expect(target(page, "Record")).toHaveText(`Ben ${record.score}`);
  await expect(page.getByRole("figure")).toContainText(`the record at move ${match.latest.state.moves}.`);
  expect((await overflow(page)).x).toBe(0);

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await scoreAbove(match, best.score);
  await expect(head(page).getByRole("status")).toHaveText("Past their best!");
  await expect(gauge(page, "Rank")).toHaveText("2");
  await expect(target(page, "Next to pass")).toHaveText(`Ben ${record.score}`);
  await scoreAbove(match, record.score);
  await expect(head(page).getByRole("status")).toHaveText("Past the record!");
  await expect(target(page, "Next to pass")).toHaveText("Nobody is ahead");
  expect([requests, wire.sent.filter(({ type }) => type === "subscribe").length]).toEqual([[], 1]);
  await expectAccessible(page);

  await match.resign();
  await expect(link(page, "Wait for their next match")).toBeVisible();
  await expect(target(page, "Record")).toHaveText(`Ben ${record.score}`);
  await startPausedSnake(anna);
  await link(page, "Watch their next match").click();
  await expect(page.getByRole("img", { name: "The Snake field" })).toBeVisible();
});

test("an empty board, a guest, a bot and an unranked run each say what they are", async ({ page, server }) => {
  const match = await startPausedSnake(await server.guest());
  await page.goto(`/watch/${match.id}`);
  await expect(head(page)).toContainText("A guest, and so on no leaderboard");
  for (const label of [/^Best/, "Record"]) await expect(target(page, label)).toHaveText("None yet");
  await expect(gauge(page, "Time")).toHaveText("0:00");
  await expect(page.getByRole("figure")).toHaveText("0 points at 0:00.");
  for (const on of [false, true, false, true, false, true]) await match.act(pause(on));
  await expect(head(page)).toContainText("This run is unranked");
  await expect(gauge(page, "Rank")).toBeHidden();

  const anna = await server.account("Anna");
  await finish2048(anna, 0);
  await page.goto(`/watch/${(await (await anna.bot("Robo")).start("2048")).id}`);
  await expect(head(page)).toContainText("Ranked among bots");
  await expect(target(page, "Record")).toHaveText("None yet");
});

test("the rank stays right when a run climbs past all that the page was first sent", async ({ page, server }) => {
  const scores = [0];
  for (let made = 0; made < 19; made++) {
    scores.push((await finish2048(await server.account(`Rival ${made}`), scores.at(-1), "8x8")).score);
  }
  const match = await (await server.guest()).start("2048", "8x8");
  await page.goto(`/watch/${match.id}`);
  await expect(gauge(page, "Rank")).toHaveText("20");
  await scoreAbove(match, scores[16]);
  const ahead = scores.filter((score) => score >= match.latest.state.score);
  await expect(gauge(page, "Rank")).toHaveText(String(ahead.length + 1));
});

test.describe("with a house bot", () => {
  test.use({ flags: "--house-bots 1" });

  test("its run has a clock and a chart, and no rank or best", async ({ page, server }) => {
    await expect.poll(() => liveMatches(server.anonymous())).toHaveLength(1);
    await page.goto(`/watch/${(await liveMatches(server.anonymous()))[0].id}`);
    await expect(head(page)).toContainText("House botThis run is unranked");
    await expect(stakes(page).getByRole("term")).toHaveText(["Record"]);
    await expect(page.getByRole("figure")).toHaveText(/points at 0:(?!00)/);
  });
});

test("a player is told when they pass their best and the record as it is by then", async ({ page, server, wire }) => {
  const best = await finish2048(await server.account("Anna"), 0);
  const ben = await server.account("Ben");
  const old = await finish2048(ben, 60);
  await logIn(page, "Anna");
  await play(page, "2048");
  await expect(gauge(page, "Best")).toHaveText(String(best.score));
  const field = await page.locator(".screen").boundingBox();
  const record = await finish2048(ben, 220);
  async function pass(points: number) {
    for (let score = 0; score <= points; ) {
      const pressed = wire.actions.length + 4;
      await pressRound(page);
      score = (await wire.stateAfter(pressed)).score;
    }
  }

  await pass(best.score);
  await expect(page.getByText("New best")).toBeVisible();
  await pass(old.score);
  await expect(page.locator(".podium")).toContainText(String(record.score));
  await expect(page.getByText("New best")).toBeVisible();
  await pass(record.score);
  await expect(gauge(page, "Record!")).toHaveText(await gauge(page, "Score").innerText());
  await expect(page.getByText("You have passed the record!")).toBeAttached();
  expect(await page.locator(".screen").boundingBox()).toEqual(field);
});

test("a player sees reactions until they switch them off, which is remembered", async ({ page, server, wire }) => {
  const shown = page.locator(".reactions-received");
  await play(page, "2048");
  const spectator = await server.anonymous().watch((await wire.frame()).match);
  react(spectator, "love");
  await expect(shown).toHaveText("1");

  await button(page, "How to play").click();
  await page.getByRole("checkbox", { name: "Spectators' reactions" }).uncheck();
  await page.reload();
  react(spectator, "wow");
  await expect.poll(() => wire.received.some(({ counts }) => counts?.wow)).toBe(true);
  await button(page, "How to play").click();
  await expect(page.getByRole("checkbox", { name: "Spectators' reactions" })).not.toBeChecked();
  await expect(shown).toHaveCount(0);
});

test("a spectator of a race reacts by keyboard, and pressing on and on is no error", async ({ page, server, wire }) => {
  const [seat] = await beginMatch([await server.guest(), await server.guest()], "2048", "classic");
  await page.goto(`/watch/${seat.id}`);
  await button(page, "Cheer").press("Enter");
  await untilCounted(seat, { cheer: 1 });
  await expect(button(page, "Cheer")).toHaveAccessibleName("Cheer 1");
  await button(page, "Wow").click({ clickCount: 30 });
  const sent = () => wire.sent.filter(({ reaction }) => reaction === "wow").length;
  await expect.poll(async () => (await button(page, "Wow").textContent()) === `Wow ${sent()}`).toBe(true);
  expect(wire.received.filter(({ type }) => type === "error")).toEqual([]);
});

test("a player's lasting link follows them, warns before a solution, and ends with a ban", async ({ page, server }) => {
  const anna = await server.account("Anna");
  await page.goto(`/players/${anna.player.id}`);
  await expect(button(page, "Copy live link")).toBeVisible();
  await link(page, "Watch live").click();
  await expect(page.getByRole("heading", { name: "Anna is not playing now" })).toBeVisible();
  await expectAccessible(page);

  const first = await anna.start("2048");
  await moveOnce(first);
  await expect(gauge(page, "Moves")).toHaveText("1");
  await first.resign();
  await expect(result(page)).toContainText("Anna has finished");
  await expect(page.getByText("Anna is not playing now")).toBeVisible();
  await untilStored(anna, await startPausedSnake(anna));
  await expect(page.getByRole("img", { name: "The Snake field" })).toBeVisible();
  await expect(page).toHaveURL(`/players/${anna.player.id}/live`);

  await beginMatch([anna, await server.guest()], "sokoban", "classic.1");
  await expect(button(page, "Watch anyway")).toBeVisible();
  await ban(server, "Anna");
  await expect(page.getByText("no such player")).toBeVisible();
});
