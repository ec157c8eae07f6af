// The server's answers are held back, so what moves meanwhile is the page's own doing.
import type { Page } from "@playwright/test";
import { slide } from "../../client-web/src/games/2048/slide";
import { colours } from "../../client-web/src/games/sokoban/art";
import { move } from "../support/play";
import { expectBoard, expectTiles } from "./support/2048";
import { gauge, play } from "./support/pages";
import { news } from "./support/puzzle";
import * as sokoban from "./support/sokoban";
import { expect, test } from "./support/test";
import { openLobby, places } from "./support/together";

const keys = { left: "ArrowLeft", up: "ArrowUp", right: "ArrowRight", down: "ArrowDown" };
const openWay = ({ cells }) => Object.keys(keys).find((to) => slide(cells, to));

/** Returns a function that gives all that the board's live region has said since. */
async function listen(page: Page) {
  const heard = await news(page).evaluateHandle((region) => {
    const said = [];
    const observer = new MutationObserver(() => said.push(region.textContent.trim()));
    observer.observe(region, { subtree: true, childList: true, characterData: true });
    return said;
  });
  return async () => (await heard.jsonValue()).filter(Boolean);
}

test("2048 slides at once, and gets its new tile, its score and its next move with the answer", {
  tag: "@lag",
}, async ({ page, wire }) => {
  await play(page, "2048");
  const start = wire.frames[0].state;
  const heard = await listen(page);
  wire.holdFrames();
  const first = openWay(start);
  await page.keyboard.press(keys[first]);
  await expectTiles(page, slide(start.cells, first));
  const one = await wire.stateAfter(1);
  const second = openWay(one);
  await page.keyboard.press(keys[second]);
  const two = await wire.stateAfter(2);
  await expectTiles(page, slide(start.cells, first));
  await expectBoard(page, start);

  wire.releaseFrame();
  await expectBoard(page, one);
  await expectTiles(page, slide(one.cells, second));
  const sliding = await page.locator(".tile").elementHandles();
  wire.releaseFrame();
  await expectTiles(page, two);
  for (const tile of sliding)
    expect(await tile.evaluate(({ isConnected }) => isConnected), "no second slide").toBe(true);
  expect(await heard()).toEqual([first, second].map((to) => expect.stringMatching(new RegExp(`^${to}\\..* New`, "i"))));
});

test("2048 keeps a move that was lost with the line, until the next connection has made it", { tag: "@lag" }, async ({
  page,
  wire,
}) => {
  await play(page, "2048");
  const start = wire.frames[0].state;
  wire.toServer = (message) => (message.type === "input" ? undefined : message);
  await page.keyboard.press(keys[openWay(start)]);
  await expectTiles(page, slide(start.cells, openWay(start)));
  const tile = await page.locator(".tile").first().elementHandle();
  await wire.cut();
  await expectTiles(page, await wire.stateAfter(1));
  expect(await tile.evaluate(({ isConnected }) => isConnected), "no jump back").toBe(true);
});

test("in a race one's own tiles slide at once, and a rival's slide when they are known", { tag: "@lag" }, async ({
  page,
  server,
  wire,
}) => {
  const rival = await (await server.guest()).join(await openLobby(page, "2048", "classic", 2));
  await expect(page.getByRole("group", { name: "Puzzle tools" })).toBeVisible();
  const [start] = wire.frames.at(-1).state.boards;
  const sliding = (own: boolean) =>
    places(page)
      .and(page.locator(`[data-own=${own}]`))
      .locator("[data-motion=slide]");
  await rival.act(move(openWay(start)));
  await expect(sliding(false)).toHaveCount(2);

  wire.holdFrames();
  await page.keyboard.press(keys[openWay(start)]);
  await expect(page.locator(".board-area [data-motion=slide]")).toHaveCount(2);
  await expect(gauge(page, "Moves")).toHaveText("0");
});

test("Sokoban steps at once, waits behind an undo, and says each move once", { tag: "@lag" }, async ({
  page,
  server,
  wire,
}) => {
  await sokoban.playBoard(page, server, "########\n#@$   .#\n########");
  const expectBoxAt = (x: number) => expect.poll(() => sokoban.colourAt(page, 8, x, 1)).toBe(colours.box);
  const heard = await listen(page);
  wire.holdFrames();
  await sokoban.pressMoves(page, "rur");
  await expectBoxAt(4);
  await page.keyboard.press("z");
  await page.keyboard.press("z");
  await sokoban.pressMoves(page, "r");
  await wire.stateAfter(6);
  await sokoban.expectCounts(page, 0, 0);

  for (const [moves, box] of [
    [1, 4],
    [1, 4],
    [2, 4],
    [1, 3],
    [0, 3],
    [1, 3],
  ]) {
    wire.releaseFrame();
    await sokoban.expectCounts(page, moves, moves);
    await expectBoxAt(box);
  }
  const columns = (await heard()).map((words) => /column (\d)/.exec(words)[1]);
  expect(columns).toEqual(["3", "4", "3", "2", "3"]);
});
