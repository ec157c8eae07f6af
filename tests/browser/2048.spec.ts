import { tileColours } from "../../client-web/src/games/2048/colours";
import { cells, endMatch, expectBoard, expectTiles, pressRound, scoreSomething } from "./support/2048";
import { button, gauge, link, play, result, seated } from "./support/pages";
import { expect, test } from "./support/test";

test("a match resumes after a reload, with the same tiles", { tag: "@lag" }, async ({ page, wire }) => {
  await play(page, "2048");
  const state = await scoreSomething(page, wire);
  await page.reload();
  await seated(page);
  await expectBoard(page, state);
  await pressRound(page);
  await expect(gauge(page, "Moves")).not.toHaveText(String(state.moves));
});

test("crowded opens with four tiles", async ({ page }) => {
  await page.goto("/");
  await link(page, "Try Crowded: 2048").click();
  await seated(page);
  expect((await cells(page)).flat().filter(Boolean)).toHaveLength(4);
});

test("the title leads to every size of board", async ({ page }) => {
  await play(page, "2048");
  for (const size of [3, 5, 6, 8]) {
    await page.getByRole("heading", { level: 1 }).getByRole("link").click();
    await page.getByRole("link", { name: `${size} × ${size}` }).click();
    await expect(page.getByRole("heading", { name: `2048 · ${size} × ${size}` })).toBeVisible();
    expect((await cells(page)).flat()).toHaveLength(size * size);
  }
});

test("no key is lost to an animation, and the tiles come to rest on the server's board", { tag: "@lag" }, async ({
  page,
  wire,
}) => {
  await play(page, "2048");
  for (const key of "hjlkasdwhjlk") await page.keyboard.press(key);
  const state = await wire.stateAfter(12);
  expect(wire.actions.map(({ to }) => to)).toEqual(Array(3).fill(["left", "down", "right", "up"]).flat());
  await expect(page.getByRole("img", { name: new RegExp(`Last move: ${state.last.to}`, "i") })).toBeVisible();
  await expectTiles(page, state);
});

test("a screen reader can read the rows, and hears each move, the score and the end", async ({ page, wire }) => {
  await play(page, "2048", "3x3");
  const { last, score } = await scoreSomething(page, wire);
  const [row, column] = last.added.map((index: number) => index + 1);
  const news = page.getByRole("status");
  await expect(news).toHaveText(new RegExp(`^${last.to}\\. .*row ${row}, column ${column}\\. Score ${score}\\.`, "i"));

  // Waiting for each round's answer keeps within the socket's rate limit.
  while (!wire.frames.at(-1).state.over) {
    const answered = wire.frames.at(-1).acks[0];
    await pressRound(page);
    await wire.frame(({ acks, state }) => state.over || acks[0] >= answered + 4);
  }
  await expect(news).toContainText("No moves left");
  await expect(result(page)).toBeFocused();
  await expect(result(page)).toContainText("New personal best!");
});

test("starting over with points on the board asks first", { tag: ["@touch", "@lag"] }, async ({ page, wire }) => {
  await play(page, "2048");
  const state = await scoreSomething(page, wire);
  const dialog = page.getByRole("dialog");
  const sent = wire.actions.length;

  await button(page, "Start over").click();
  await pressRound(page);
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expectBoard(page, state);
  expect(wire.actions).toHaveLength(sent);

  await button(page, "Start over").click();
  await dialog.getByRole("button", { name: "Start over" }).click();
  await expect(gauge(page, "Moves")).toHaveText("0");
  await pressRound(page);
  await expect(gauge(page, "Moves")).not.toHaveText("0");
});

test("a worse result names the personal best", async ({ page, wire }) => {
  await play(page, "2048");
  const { score } = await scoreSomething(page, wire);
  await endMatch(page);
  await button(page, "Play again").click();
  await expect(gauge(page, "Best")).toHaveText(String(score));
  // One move that merges nothing, since a match with none is not ranked.
  const board = await cells(page);
  const sharedRow = board.findIndex((row) => row.filter(Boolean).length === 2);
  const allLeft = board.filter(([first]) => first).length === 2;
  if (sharedRow >= 0) await page.keyboard.press(sharedRow === 0 ? "ArrowDown" : "ArrowUp");
  else await page.keyboard.press(allLeft ? "ArrowRight" : "ArrowLeft");
  await expect(gauge(page, "Moves")).toHaveText("1");
  await button(page, "End match").click();
  await expect(result(page)).toContainText(`Your best is ${score}.`);
});

test("every tile has its own colour, with digits at 4.5:1 contrast", async ({ page }) => {
  const tiles = Array.from({ length: 30 }, (_, step) => tileColours(2 ** (step + 1)));
  const contrasts = await page.evaluate((all) => {
    function luminance(colour: string) {
      document.body.style.color = colour;
      const channels = getComputedStyle(document.body).color.match(/\d+/g).map(Number);
      const [r, g, b] = channels.map((c) => (c <= 10 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }
    const ratios = all.map(({ background, color }) => luminance(background) / luminance(color));
    return ratios.map((ratio) => Math.max(ratio, 1 / ratio));
  }, tiles);
  expect(new Set(tiles.map(({ background }) => background)).size).toBe(tiles.length);
  expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
});
