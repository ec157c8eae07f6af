import { finishedRun, recordedRun, snakeRuns } from "../support/snake-runs";
import { button, gauge, link, logIn, play, result, seated } from "./support/pages";
import { expect, test } from "./support/test";

test("a variant is chosen from the home page, and says its rule", async ({ page, wire }) => {
  wire.freezeAfterFirstFrame();
  await page.goto("/");
  await link(page, "Snake · More to play").click();
  await expect(page.locator(".variant-choice strong")).toHaveText(["Classic", "Sprint", "Rush", "Maze"]);
  await page.getByRole("link", { name: "Rush" }).click();
  await seated(page);
  await expect(gauge(page, "Speed")).toHaveText("×1.0");
  await expect(page.getByRole("img", { name: "The Snake field" })).toHaveAccessibleName(/Every eighth apple/);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Every eighth apple makes you faster.");
});

test("a sprint's clock stands in a pause, runs out, and the run is ranked", async ({ page, server }) => {
  await recordedRun(server, "sprint", snakeRuns.sprint.ticks - 1);
  await logIn(page, "Anna");
  await play(page, "snake", "sprint");
  await expect(gauge(page, "Time left")).toHaveText("0:01");
  await button(page, "Resume").click();
  await expect(result(page)).toContainText("Time is up!");
  await expect(result(page)).toContainText("Rank 1");
});

test("a replay of a rush shows the speed of each moment", async ({ page, server }) => {
  const { id } = await finishedRun(server, "rush");
  await page.goto(`/replay/${id}`);
  await expect(gauge(page, "Speed")).toHaveText("×1.0");
  await page.keyboard.press("End");
  await expect(gauge(page, "Speed")).toHaveText("×4.0");
});

test("the daily names today's variant before the try is spent", async ({ page, server }) => {
  const { variant } = (await server.anonymous().read("/daily")).challenges[0];
  await page.goto("/daily");
  await expect(page.getByRole("heading", { name: `Snake · ${variant}` })).toBeVisible();
  await link(page, "Play: Snake").click();
  await expect(page.locator(".daily-start")).toContainText(variant, { ignoreCase: true });
});

test("a past day's leaderboard names that day's variant", async ({ page }) => {
  await page.goto("/leaderboards/snake/daily?day=2026-01-04");
  await expect(page.getByRole("heading", { name: "January 4, 2026 · Sprint" })).toBeVisible();
  await link(page, "Day before").click();
  await expect(page.getByRole("heading", { name: "January 3, 2026 · Classic" })).toBeVisible();
});
