import { colours } from "../../client-web/src/games/sokoban/art";
import { room } from "../support/sokoban";
import { button, gauge, play, result, seated } from "./support/pages";
import {
  canvas,
  cell,
  colourAt,
  expectCounts,
  hall,
  middleOf,
  news,
  playBoard,
  pressMoves,
  squares,
  tool,
} from "./support/sokoban";
import { expect, test } from "./support/test";

test("a level is played by keyboard, is marked in the picker, and leads to the next", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Play Sokoban" }).click();
  await page.getByRole("link", { name: "Play level 1" }).click();
  await seated(page);
  await expect(gauge(page, "Par")).toHaveText("4/2");
  for (const key of ["KeyD", "KeyW", "KeyA", "KeyS"]) await page.keyboard.press(key);
  await pressMoves(page, "rrRR");

  await expect(result(page)).toContainText("New personal best!");
  await expect(result(page).getByText("Par is")).toHaveText("Par is 4 moves, 2 pushes.");
  await expectCounts(page, 6, 2);
  await expect(cell(page, 6, 1)).toHaveText("locked box");
  await expect.poll(() => colourAt(page, 8, 6, 1)).toBe(colours.locked);
  await button(page, "Next level").click();
  await expect(page).toHaveURL("/play/sokoban/locking.2");
  await seated(page);

  await page.goto("/games/sokoban");
  const first = page.locator(".sokoban-tile").first();
  await expect(first.getByRole("img", { name: "Solved" })).toBeVisible();
  await expect(first).toContainText("Best 6/2");
  await expect(page.getByRole("link", { name: "Play level 2" })).toBeVisible();
});

test("a level is played by pointer: a walk, a picked box, and a dragged one", { tag: ["@touch", "@lag"] }, async ({
  page,
  server,
}) => {
  await playBoard(page, server, room);
  const at = (x: number, y: number) => middleOf(page, 8, x, y);
  await page.mouse.click(...(await at(2, 2)));
  await expectCounts(page, 2, 0);

  await page.mouse.click(...(await at(3, 2)));
  await expect(news(page)).toContainText("The box can go to");
  await page.mouse.click(...(await at(5, 2)));
  await expectCounts(page, 4, 2);

  await page.mouse.move(...(await at(5, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await at(5, 3)), { steps: 3 });
  await page.mouse.up();
  await expect(result(page)).toBeVisible();
  await expectCounts(page, 7, 3);
});

test("Right held through the winning push changes neither the result nor the next level", { tag: "@lag" }, async ({
  page,
  wire,
}) => {
  await play(page, "sokoban", "locking.1");
  const repeat = async (times: number) => {
    for (let count = 0; count < times; count++) await page.keyboard.down("ArrowRight");
  };
  await repeat(12);
  await expect(result(page)).toBeVisible();
  await repeat(3);
  await expect(result(page)).toContainText("On par!");
  await expectCounts(page, 4, 2);

  await button(page, "Next level").click();
  await expect(page).toHaveURL("/play/sokoban/locking.2");
  await seated(page);
  const before = wire.actions.length;
  await repeat(3);
  await page.keyboard.up("ArrowRight");
  await pressMoves(page, "d");
  await expectCounts(page, 1, 0);
  expect(wire.actions.slice(before)).toEqual([{ kind: "move", to: "down" }]);
});

test("the last push is drawn to its end, and the solved board stays in view", async ({ page, server }) => {
  await playBoard(page, server, room);
  await pressMoves(page, "drRRurD");
  await expect(result(page)).toBeVisible();
  await expect.poll(() => colourAt(page, 8, 5, 3)).toBe(colours.home);
  await expect(canvas(page)).toBeInViewport({ ratio: 1 });
  const onTop = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).className,
    await middleOf(page, 8, 5, 3),
  );
  expect(onTop).toBe("sokoban-squares");
});

test("moves outlast a reload, and can be undone, redone and restarted", async ({ page, server }) => {
  await playBoard(page, server, room);
  await pressMoves(page, "drR");
  await expect(news(page)).toHaveText("Push right. Row 3, column 4. 0 of 1 box on goals.");
  await page.reload();
  await seated(page);
  await expectCounts(page, 3, 1);

  await page.keyboard.press("KeyZ");
  await expectCounts(page, 2, 0);
  await expect.poll(() => colourAt(page, 8, 3, 2)).toBe(colours.box);
  await tool(page, "Redo").click();
  await expect(cell(page, 4, 2)).toHaveText("box");
  await tool(page, "Restart").click();
  await expectCounts(page, 0, 0);
  await tool(page, "Undo").click();
  await expectCounts(page, 3, 1);

  await tool(page, "Replay").click();
  const replay = page.getByRole("dialog");
  await expect(replay.getByRole("status").first()).toContainText("Row 2, column 2.");
  await tool(page, "To the end").click();
  await expect(replay.getByRole("status").first()).toContainText("Push right. Row 3, column 4.");
});

test("dead squares and stuck boxes are flagged until that is switched off", async ({ page, server }) => {
  await playBoard(page, server, room);
  await pressMoves(page, "ddrrU");
  await expect(cell(page, 1, 1)).toHaveText("dead floor");
  await expect(news(page)).toContainText("A box is stuck.");
  await expect.poll(() => colourAt(page, 8, 3, 1)).toBe(colours.stuck);

  await tool(page, "Level").click();
  await page.getByLabel("Flag dead squares").uncheck();
  await expect.poll(() => colourAt(page, 8, 3, 1)).toBe(colours.box);
  await page.reload();
  await expect(cell(page, 1, 1)).toHaveText("floor");
});

test("a hint leads to the next push, and autoplay solves the rest unranked", async ({ page, server }) => {
  await playBoard(page, server, "#######\n#@ $ .#\n#######");
  await tool(page, "Hint").click();
  await tool(page, "Play unranked").click();
  await expect(news(page)).toContainText("Hint: Step right, Push right.");
  await page.keyboard.press("KeyP");
  await tool(page, "Play unranked").click();
  await expect(result(page)).toContainText("This match is unranked.");
  await expectCounts(page, 3, 2);
});

test("a spectator follows by link, and cannot move", async ({ page, server, wire, newDevice }) => {
  await playBoard(page, server, room);
  const spectator = await newDevice();
  await spectator.goto(`/watch/${(await wire.frame()).match}`);
  await tool(spectator, "Watch anyway").click();
  await expect(squares(spectator)).toBeVisible();
  await spectator.mouse.click(...(await middleOf(spectator, 8, 6, 4)));
  await pressMoves(spectator, "r");
  await pressMoves(page, "drRRurD");
  await expect(result(spectator)).toBeVisible();
  await expectCounts(spectator, 7, 3);
  await expect.poll(() => colourAt(spectator, 8, 5, 3)).toBe(colours.home);
});

test("a board of the largest size pans, zooms and follows the player", { tag: "@touch" }, async ({
  page,
  server,
  wire,
}) => {
  await playBoard(page, server, hall(255));
  const grid = () => squares(page).boundingBox();
  const frame = await canvas(page).boundingBox();
  const start = await grid();
  expect(start.width).toBeGreaterThan(5 * frame.width);

  await page.mouse.move(frame.x + 400, frame.y + 400);
  await page.mouse.down();
  await page.mouse.move(frame.x + 100, frame.y + 250, { steps: 3 });
  await page.mouse.up();
  await expect.poll(grid).toMatchObject({ x: start.x - 300, y: start.y - 150 });
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await grid()).width).toBeGreaterThan(start.width);
  expect(wire.actions).toEqual([]);

  await pressMoves(page, "r");
  await expect.poll(async () => (await middleOf(page, 255, 2, 1))[0]).toBeGreaterThan(frame.x);
  await tool(page, "Show the whole board").click();
  await expect.poll(async () => (await grid()).width).toBeLessThan(frame.width);
  await page.mouse.click(...(await middleOf(page, 255, 200, 100)));
  await expect(news(page)).toContainText("Row 101, column 201.");
});
