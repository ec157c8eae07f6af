import { predict } from "../../client-web/src/games/snake/predict";
import { boost, inPhase, pause, startPausedSnake, turn } from "../support/play";
import { button, logIn, play, result, seated } from "./support/pages";
import { drawnSnake } from "./support/snake";
import { expect, test } from "./support/test";

test("a turn is drawn before the server has answered it", { tag: "@lag" }, async ({ page, wire }) => {
  // With the page's time stopped and no later frame, only prediction can move the snake.
  wire.freezeAfterFirstFrame();
  await page.clock.install({ time: 0 });
  await page.goto("/");
  await page.clock.pauseAt(3_600_000);
  await page.getByRole("link", { name: "Play Snake" }).click();
  await expect(async () => {
    await page.clock.runFor(20);
    await expect(button(page, "Pause")).toBeVisible({ timeout: 100 });
  }).toPass();
  while (await page.getByRole("timer").isVisible()) await page.clock.runFor(100);
  await page.clock.runFor(200);
  const straight = await drawnSnake(page);
  expect(straight.left).toBeLessThan(560);
  expect(straight.top).toBeGreaterThan(575);

  await page.keyboard.press("ArrowUp");
  await page.clock.runFor(100);
  const turned = await drawnSnake(page);
  expect(turned.top).toBeLessThan(565);
  expect(Math.abs(turned.left - straight.left)).toBeLessThan(15);
  await expect.poll(() => wire.actions).toEqual([turn("up")]);
  expect(wire.sent.find(({ type }) => type === "input").tick).toBeGreaterThan(wire.frames[0].state.starts_at);
});

test("prediction moves the snake exactly as the server does", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("snake");
  for (const to of ["up", "right", "up"]) match.send(turn(to));
  const { tick } = await match.frame(inPhase("running"));
  const later = [boost(true), turn("left"), boost(false), turn("up"), turn("right")];
  for (const [index, action] of later.entries()) match.send(action, { tick: tick + 15 + 3 * index });
  await match.result();

  // The log tells when each input really applied, so a late one cannot spoil the comparison.
  const { log } = await guest.read(`/matches/${match.id}/replay`);
  const { frames, joined } = match;
  let compared = 0;
  for (const [index, from] of frames.entries()) {
    const pending = log.filter(({ n }) => n > from.acks[0]);
    const start = { ...from, setup: joined.setup, seat: 0, pending };
    const foreseeable = ({ tick, state }) =>
      tick - from.tick < 60 && state.phase === "running" && state.snakes[0].score === from.state.snakes[0].score;
    for (const to of frames.slice(index + 1).filter(foreseeable)) {
      const [snake] = predict(start, to.tick).snakes;
      expect(snake.points, `from tick ${from.tick} to ${to.tick}`).toEqual(to.state.snakes[0].points);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(5);
});

test("boost ends when the window loses focus", async ({ page, wire }) => {
  wire.freezeAfterFirstFrame();
  await play(page, "snake");
  await page.keyboard.down("Space");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect.poll(() => wire.actions).toEqual([boost(true), boost(false)]);
});

test("a hidden tab pauses", async ({ page, wire }) => {
  wire.freezeAfterFirstFrame();
  await play(page, "snake");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(page.getByText("Paused")).toBeVisible();
  await expect.poll(() => wire.actions).toEqual([pause(true)]);
});

test("a turn is ignored while paused, and queued in the countdown", { tag: "@lag" }, async ({ page, wire, server }) => {
  await startPausedSnake(await server.account("Ada"));
  await logIn(page, "Ada");
  await play(page, "snake");
  await expect(page.getByText("2 more pauses keep it ranked.")).toBeVisible();

  for (const key of ["ArrowUp", "Enter", "ArrowDown"]) await page.keyboard.press(key);
  expect(await wire.stateAfter(4)).toMatchObject({
    phase: "countdown",
    snakes: [{ heading: "left", turns: ["down"] }],
  });
});

test("the end shows its cause, and Enter plays again only after a moment", { tag: "@lag" }, async ({ page, wire }) => {
  await page.addInitScript(() => {
    // Presses Enter the instant that the result appears.
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".result")) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { code: "Enter" }));
    }).observe(document, { childList: true, subtree: true });
  });
  const starts = () => wire.sent.filter(({ type }) => type === "start").length;
  await page.goto("/play/snake/classic");
  await expect(result(page)).toContainText("Hit the wall");
  await expect(page.getByRole("img", { name: "The Snake field" })).toBeVisible();
  await expect(button(page, "Play again")).toBeEnabled();
  expect(starts()).toBe(1);

  await page.keyboard.press("Enter");
  await seated(page);
  expect(starts()).toBe(2);
});

test.describe("on a high-density screen", () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 360, height: 640 } });

  test("the canvas has a pixel for each of the screen's", async ({ page }) => {
    await page.goto("/play/snake/classic");
    const field = page.getByRole("img", { name: "The Snake field" });
    await expect
      .poll(() => field.evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.getBoundingClientRect().width))
      .toBeCloseTo(3);
  });
});
