import { endMatch, expectBoard, scoreSomething } from "./support/2048";
import { button, link, logIn, result, seated, standings } from "./support/pages";
import { expect, test } from "./support/test";

const secondsOf = (time: string) => time.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);

test("the daily's one try starts only when asked for, survives a reload, and has a replay at once", {
  tag: "@lag",
}, async ({ page, wire, server, newDevice }) => {
  const ada = await server.account("Ada");
  const attempt = async () => (await ada.read("/daily")).challenges.find(({ game }) => game === "2048").try;
  await logIn(page, "Ada");
  await link(page, "Daily").click();
  await link(page, "Play: 2048").click();
  await expect(button(page, "Start my one try")).toBeVisible();
  await page.reload();
  await expect(button(page, "Start my one try")).toBeVisible();
  expect(await attempt()).toBeNull();

  await button(page, "Start my one try").click();
  await seated(page);
  const state = await scoreSomething(page, wire);
  for (const name of ["Start over", "Undo", "Hint"]) await expect(button(page, name)).toHaveCount(0);
  await page.reload();
  await seated(page);
  await expectBoard(page, state);

  await endMatch(page);
  await expect(result(page)).toContainText("Rank 1 today.");
  await expect(button(page, "Play again")).toHaveCount(0);
  await page.reload();
  await expect(result(page)).toContainText("Rank 1 today.");
  await expect(button(page, "Play again")).toHaveCount(0);
  expect(wire.sent.filter(({ type }) => type === "start")).toHaveLength(1);

  await link(page, "Leaderboard").click();
  await expect(link(page, "Your result: 2048")).toBeVisible();
  await expect(standings(page)).toContainText([`Ada You${state.score}`]);
  await link(page, "Day before").click();
  await expect(page.getByText("Nobody finished this one")).toBeVisible();

  const stranger = await newDevice();
  await stranger.goto("/leaderboards/2048/daily");
  await link(stranger, "Replay of Ada").click();
  await expect(stranger.getByRole("list", { name: "Final result" })).toContainText("Ada");
  await stranger.goto("/play/snake/daily");
  await expect(stranger.getByText("needs an account")).toBeVisible();
  await expect(button(stranger, "Start my one try")).toHaveCount(0);
});

test("Auckland and Los Angeles see the same date and time left, whatever their clocks say", async ({ newDevice }) => {
  for (const timezoneId of ["Pacific/Auckland", "America/Los_Angeles"]) {
    const page = await newDevice({ timezoneId });
    await page.clock.install({ time: "2001-02-03T04:05:06Z" });
    await page.clock.pauseAt("2001-02-03T05:00:00Z");
    const answered = page.waitForResponse(/\/api\/v1\/daily$/);
    await page.goto("/daily");
    // The page's effects wait for its clock.
    await expect(async () => {
      await page.clock.runFor(20);
      await expect(page.getByRole("timer")).toBeVisible({ timeout: 100 });
    }).toPass();
    const { day, seconds_left } = await (await answered).json();
    const date = new Date(day).toLocaleDateString("en", { dateStyle: "full", timeZone: "UTC" });
    await expect(page.getByText(`${date} (UTC)`)).toBeVisible();
    const shown = secondsOf(await page.getByRole("timer").innerText());
    expect(Math.abs(seconds_left - shown)).toBeLessThanOrEqual(2);
    await page.close();
  }
});

test("the page turns to the next day when the countdown ends", async ({ page }) => {
  let closed = false;
  await page.route(/\/api\/v1\/daily$/, async (route) => {
    const today = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...today, ...(closed ? { day: "2030-01-01" } : { day: "2029-12-31", seconds_left: 1 }) },
    });
  });
  await page.goto("/daily");
  await expect(page.getByText("December 31, 2029 (UTC)")).toBeVisible();
  closed = true;
  await expect(page.getByText("January 1, 2030 (UTC)")).toBeVisible();
});
