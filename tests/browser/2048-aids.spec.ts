import { expectBoard, expectTiles, scoreSomething } from "./support/2048";
import { gauge, overflow, play, result, seated } from "./support/pages";
import { acceptUnranked, news, speedUpFully, tool, unrankedMark } from "./support/puzzle";
import { expect, test } from "./support/test";

const lastMove = (page, to: string) => page.getByRole("img", { name: `Last move: ${to}` });

test("the first undo warns that the match will be unranked, and no later aid does", {
  tag: ["@touch", "@lag"],
}, async ({ page, wire }) => {
  await play(page, "2048");
  const state = await scoreSomething(page, wire);
  const sent = wire.actions.length;
  await page.keyboard.press("z");
  await expect(page.getByRole("dialog")).toContainText("Undo makes this match unranked");
  await tool(page, "Cancel").click();
  expect(wire.actions).toHaveLength(sent);
  await expect(unrankedMark(page)).toBeHidden();

  await tool(page, "Undo").click();
  await acceptUnranked(page);
  await expect(gauge(page, "Moves")).toHaveText(String(state.moves - 1));
  await expect(unrankedMark(page)).toBeVisible();

  await page.reload();
  await seated(page);
  await expect(unrankedMark(page)).toBeVisible();
  await tool(page, "Redo").click();
  await expectBoard(page, state);
  await tool(page, "Hint").click();
  await expect(news(page)).toContainText("Hint:");
});

test("a hint shows on the board, and undo brings back each board with its arrow", async ({ page, wire }) => {
  await play(page, "2048");
  await page.keyboard.press("n");
  await acceptUnranked(page);
  const [to] = (await wire.frame(({ state }) => state.puzzle.hint)).state.puzzle.hint;
  const hint = page.getByRole("img", { name: `Hint: ${to}` });
  await expect(hint).toBeVisible();

  const states = [];
  for (const moves of [1, 2, 3]) {
    await page.keyboard.press(".");
    states.push((await wire.frame(({ state }) => state.moves === moves)).state);
    await expectBoard(page, states.at(-1));
  }
  await expect(hint).toBeHidden();
  expect(states[0].last.to).toBe(to);
  for (const state of [states[1], states[0]]) {
    await page.keyboard.press("z");
    await expectBoard(page, state);
    await expectTiles(page, state);
    await expect(lastMove(page, state.last.to)).toBeVisible();
  }
});

test("fast autoplay pauses on the server's board, for a spectator too", { tag: "@lag" }, async ({
  page,
  wire,
  newDevice,
}) => {
  await play(page, "2048", "5x5");
  await tool(page, "Auto").click();
  await speedUpFully(page);
  await expect(page.getByLabel("60 moves a second")).toBeVisible();
  await tool(page, "Play").click();
  await acceptUnranked(page);
  await wire.frame(({ state }) => state.moves > 20);
  await page.keyboard.press("p");

  const state = await wire.stateAfter(6);
  expect(state.puzzle.autoplay).toBe(false);
  const spectator = await newDevice();
  await spectator.goto(`/watch/${wire.frames[0].match}`);
  for (const viewer of [page, spectator]) {
    await expectBoard(viewer, state);
    await expectTiles(viewer, state);
    await expect(lastMove(viewer, state.last.to)).toBeVisible();
    await expect(unrankedMark(viewer)).toBeVisible();
  }
  await tool(page, "End match").click();
  await page.getByRole("dialog").getByRole("button", { name: "End match" }).click();
  await expect(result(page)).toContainText("This match is unranked.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("every control fits, and the board keeps its size", async ({ page }) => {
    await play(page, "2048", "8x8");
    const board = await page.locator(".screen").boundingBox();
    await tool(page, "Auto").tap();
    for (const name of ["Undo", "End match", "Play", "Faster"]) {
      await expect(tool(page, name)).toBeInViewport({ ratio: 1 });
    }
    expect(await page.locator(".screen").boundingBox()).toEqual(board);
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });
});
