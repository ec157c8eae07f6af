import { pause, turn } from "../support/play";
import * as hanoi from "./support/hanoi";
import { cell, exactButton, expectLoaded, openLevel } from "./support/manufactoria";
import { button, play, result, seated } from "./support/pages";
import { startScoredSnake } from "./support/runs";
import { expect, test } from "./support/test";
import { logInAs } from "./support/together";

const guide = (page, game: string) => page.getByRole("region", { name: `How to play ${game}` });

test.describe("a newcomer", () => {
  test.use({ newcomer: true, viewport: { width: 360, height: 640 } });

  test("reads of Snake before a daily try is spent, and only once", async ({ page, wire, server, site }) => {
    await logInAs(page, await server.account("Ada"), site);
    await page.goto("/play/snake/daily");
    await button(page, "Start my one try").click();
    await expect(page.getByRole("heading", { name: "How to play Snake" })).toBeVisible();
    expect(wire.sent.filter(({ type }) => type === "start")).toEqual([]);
    await button(page, "Start").click();
    await seated(page);
    await play(page, "snake");
  });

  test("to this browser who has a result goes straight to Snake", async ({ page, server, site }) => {
    const player = await server.account("Ada");
    await (await startScoredSnake(player)).resign();
    await logInAs(page, player, site);
    await play(page, "snake");
  });

  test("reads of a puzzle until the first move, which shifts nothing", { tag: "@touch" }, async ({ page }) => {
    await play(page, "hanoi", "discs-3");
    await expect(guide(page, "Hanoi")).toContainText("never goes on a smaller one");
    const board = await page.locator(".screen").boundingBox();
    await hanoi.pressMoves(page, ["13"]);
    await expect(guide(page, "Hanoi")).toBeHidden();
    expect(await page.locator(".screen").boundingBox()).toEqual(board);
    await play(page, "2048");
    await expect(guide(page, "2048")).toBeVisible();
    expect(await page.evaluate(() => localStorage["settings.knownGames"])).toBe('["hanoi"]');
  });

  test("reaches the help while the guide is shown", { tag: "@touch" }, async ({ page }) => {
    for (const [game, variant] of [
      ["2048", "classic"],
      ["sokoban", "classic.1"],
    ]) {
      await play(page, game, variant);
      await expect(button(page, "Got it")).toBeVisible();
      await exactButton(page, "How to play").click();
      await exactButton(page, "Close").click();
      await button(page, "Got it").click();
    }
  });
});

test("a help that is longer than the window opens at its top", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await openLevel(page, "accept-all");
  await exactButton(page, "How to play").click();
  await expect(page.getByRole("dialog").getByRole("heading", { level: 2 })).toBeInViewport();
  await expect(page.getByLabel("Arrow buttons")).not.toBeInViewport();
});

test("the question mark shows the keys, and pauses Snake", async ({ page, wire }) => {
  wire.freezeAfterFirstFrame();
  await play(page, "snake");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "How to play Snake" }).getByText("Space")).toBeVisible();
  await expect.poll(() => wire.actions).toEqual([pause(true)]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("application")).toBeFocused();
});

test("arrow buttons and presses do all that swipes and drags do", { tag: "@touch" }, async ({ page, wire }) => {
  await play(page, "2048");
  await exactButton(page, "How to play").click();
  await page.getByLabel("Arrow buttons").check();
  await exactButton(page, "Close").click();
  await exactButton(page, "Left").click();
  await play(page, "sokoban", "classic.1");
  await exactButton(page, "Down").click();
  await expect.poll(() => wire.actions.map(({ to }) => to)).toEqual(["left", "down"]);

  await openLevel(page, "swap-colours", "c9:5f2;c10:6f2;");
  await exactButton(page, "Select").click();
  await cell(page, "9:5").click();
  await cell(page, "10:6").click();
  await exactButton(page, "Down").click();
  await expectLoaded(wire, "c9:6f2;c10:7f2;");

  await play(page, "snake");
  await exactButton(page, "Up").dispatchEvent("click");
  await expect.poll(() => wire.actions.at(-1)).toEqual(turn("up"));
});

test("a win is cheered, and under reduced motion nothing moves", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { moved: [] });
    addEventListener("animationstart", ({ animationName }) => window.moved.push(animationName));
  });
  await play(page, "hanoi", "discs-1");
  await hanoi.pressMoves(page, ["13"]);
  await expect(result(page)).toContainText("New personal best!");
  await expect.poll(() => page.evaluate("moved")).toContain("confetti-fall");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await play(page, "hanoi", "discs-1");
  await hanoi.pressMoves(page, ["12", "23"]);
  await expect(result(page)).toContainText("Your best is");
  await expect(result(page).getByRole("heading")).toHaveText("Well done!");
  await expect(result(page)).toHaveAttribute("data-celebrate", "true");
  expect(await page.evaluate("[...moved, ...document.getAnimations()]")).toEqual([]);
});
