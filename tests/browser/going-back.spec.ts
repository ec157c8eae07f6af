import { finish2048, scoreAbove, untilStored, untilStoredAsPlayed } from "../support/play";
import { beginMatch } from "../support/together";
import { expectBoard, pressRound } from "./support/2048";
import { expectAccessible } from "./support/axe";
import { button, gauge, link, logIn, overflow, play, result, seated, standings } from "./support/pages";
import { expect, test } from "./support/test";

const confirm = (page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();
const starts = (wire) => wire.sent.filter(({ type }) => type === "start");
const ownMatches = async (page) => (await (await page.request.get("/api/v1/me/matches")).json()).matches;

test("a result has an address, to which Back and a reload return", { tag: "@lag" }, async ({ page, wire }) => {
  await play(page, "snake");
  await page.keyboard.press("ArrowUp");
  await link(page, "Watch replay").click();
  await expect(page).toHaveURL(/replay/);
  await page.goBack();
  await expect(page).toHaveURL(`/play/snake/classic?result=${wire.frames[0].match}`);
  await expect(result(page)).toContainText("You would be rank 1.");
  await page.reload();
  await expect(result(page)).toContainText("You would be rank 1.");
  expect(starts(wire)).toHaveLength(1);

  await button(page, "Play again").click();
  await seated(page);
  await expect(page).toHaveURL("/play/snake/classic");
});

test("Back returns to one's place on a leaderboard's second page", { tag: "@lag" }, async ({ page, server }) => {
  const names = Array.from({ length: 30 }, (_, index) => `Player ${index + 1}`);
  for (const name of names) await finish2048(await server.account(name));
  await page.goto("/leaderboards/2048/classic");
  await button(page, "Show more").click();
  const replay = link(page, "Replay of Player 29");
  await replay.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  await replay.click();
  await expect(page).toHaveURL(/replay/);

  await page.goBack();
  await expect(standings(page)).toHaveCount(30);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  await expect(replay).toBeInViewport();
});

test.describe("with a match of the account's and one of the guest's", () => {
  async function logInAfterGuestPlay({ page, server }, moves: boolean) {
    const ada = await server.account("Ada");
    const real = await ada.start("2048");
    await scoreAbove(real, 50);
    await untilStoredAsPlayed(ada, real);
    await real.socket.close();
    await play(page, "2048");
    if (moves) await pressRound(page);
    await expect
      .poll(async () => (await ownMatches(page)).filter(({ untouched }) => !moves || !untouched))
      .toHaveLength(1);
    await logIn(page, "Ada");
    await expect.poll(() => ownMatches(page)).toHaveLength(2);
    await page.goto("/play/2048/classic");
    return real;
  }

  test("an untouched one is passed over, after Back to it too", async ({ page, server }) => {
    const real = await logInAfterGuestPlay({ page, server }, false);
    await seated(page);
    await expectBoard(page, real.latest.state);
    await page.goBack();
    await page.goBack();
    await expect(page).toHaveURL("/play/2048/classic");
    await expectBoard(page, real.latest.state);
  });

  test("the player chooses between two with moves, and Start over ends only that one", async ({ page, server }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const real = await logInAfterGuestPlay({ page, server }, true);
    await expect(gauge(page, "Score").nth(1)).toHaveText(String(real.latest.state.score));
    await expectAccessible(page, "the choice of a match");
    expect((await overflow(page)).x).toBe(0);
    const [guests] = await ownMatches(page);

    await button(page, "Play match 2").click();
    await seated(page);
    await page.reload();
    await seated(page);
    await expectBoard(page, real.latest.state);
    await button(page, "Start over").click();
    await confirm(page, "Start over");
    await expect.poll(() => ownMatches(page)).toMatchObject([{ untouched: true }, { id: guests.id }]);
    await page.reload();
    await seated(page);
    await expect(gauge(page, "Moves")).toHaveText("0");
  });
});

test("Continue is not offered for a match that one has left", async ({ page, server }) => {
  const [ada, bea] = [await server.account("Ada"), await server.account("Bea")];
  const [race] = await beginMatch([ada, bea], "2048", "classic");
  const [other] = await beginMatch([ada, bea], "2048", "5x5");
  await untilStored(ada, other);
  await logIn(page, "Ada");
  await page.goto(`/match/${race.id}`);
  await expect(button(page, "End match")).toBeVisible();
  await page.getByRole("navigation").getByRole("link", { name: "Together" }).click();
  await confirm(page, "Leave match");
  const offers = page.getByRole("link", { name: /^Continue/ });
  await expect(offers).toHaveText([/5 × 5/]);
  await expect.poll(() => ownMatches(page)).toHaveLength(1);
  await page.reload();
  await expect(offers).toHaveText([/5 × 5/]);
});

test("a second tab goes on with the daily try that the first has started", async ({ page, server, context }) => {
  await server.account("Ada");
  await logIn(page, "Ada");
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await tab.goto("/play/2048/daily");
    await expect(button(tab, "Start my one try")).toBeVisible();
  }
  for (const tab of [page, second]) {
    await button(tab, "Start my one try").click();
    await seated(tab);
  }
  await expect(page.getByRole("alert")).toContainText("another tab");
});
