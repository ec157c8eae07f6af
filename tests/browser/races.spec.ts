import { pressRound } from "./support/2048";
import { drawnPegs, pressMoves } from "./support/hanoi";
import { button, gauge, link, overflow, play, result } from "./support/pages";
import { tool } from "./support/puzzle";
import { expect, test } from "./support/test";
import { finalRows, lobbySeats, logInAs, matchOf, openLobby, places } from "./support/together";

const racing = (page) => expect(page.getByRole("group", { name: "Puzzle tools" })).toBeVisible();

async function confirm(page, name: string) {
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

/** The keys that gather any position on the third peg. */
function solve(pegs: number[][]) {
  const pegOf = new Map(pegs.flatMap((discs, peg) => discs.map((disc) => [disc, peg + 1])));
  function gather(disc: number, to: number): string[] {
    const from = pegOf.get(disc);
    if (disc === 0) return [];
    if (from === to) return gather(disc - 1, to);
    const clearing = gather(disc - 1, 6 - from - to);
    pegOf.set(disc, to);
    return [...clearing, `${from}${to}`, ...gather(disc - 1, to)];
  }
  return gather(pegOf.size, 3);
}

test("two accounts race in Hanoi, see their ratings change, and meet again", async ({ page, newDevice, server }) => {
  const [rival, watcher] = [await newDevice(), await newDevice()];
  await logInAs(page, await server.account("Ada"), server.url);
  await logInAs(rival, await server.account("Bob"), server.url);
  await page.goto("/together");
  const offer = page.getByRole("region", { name: "Hanoi" });
  await offer.getByLabel("Variant").selectOption("scrambled-3");
  await expect(offer.getByRole("option", { name: "discs" })).toHaveCount(0);
  await offer.getByLabel("Seats").selectOption("2");
  await offer.getByRole("link", { name: "Make a private lobby" }).click();
  const id = await matchOf(page);
  await rival.goto(page.url());
  await watcher.goto(`/watch/${id}`);

  for (const each of [page, rival]) await racing(each);
  await expect(gauge(page, "Time left")).toHaveText(/^[345]:\d\d$/);
  for (const name of ["Hint", "Auto", "New match"]) await expect(tool(page, name)).toBeHidden();
  const start = await drawnPegs(page);
  expect(await drawnPegs(rival)).toEqual(start);

  await pressMoves(rival, solve(start));
  await expect(places(page)).toHaveText([/Bob.*Done/, /Ada/]);
  await expect(places(watcher)).toHaveText([/Bob.*Done/, /Ada/]);
  await expect.poll(() => drawnPegs(page, ".places li:first-child .hanoi-tower")).toEqual([[], [], [3, 2, 1]]);
  await expect(watcher.locator(".board-area .hanoi-tower")).toHaveCount(2);
  await button(rival, "Watch every board").click();
  await expect(rival.locator(".board-area .hanoi-tower")).toHaveCount(2);
  await pressMoves(page, solve(start));

  for (const each of [page, rival, watcher]) {
    await expect(finalRows(each)).toHaveText([/^1BobRating [\d,]+ \+\d+ Provisional/, /^2AdaRating [\d,]+ [−+]\d/]);
  }
  await button(page, "Rematch").click();
  await expect(lobbySeats(page)).toHaveText([/Ada/, "Free seat"]);
  await button(rival, "Rematch").click();
  await racing(rival);
  expect(await matchOf(rival)).toBe(await matchOf(page));
  expect(await matchOf(rival)).not.toBe(id);
});

test("a racer keeps their seat through a reload and going back, and is asked before leaving", { tag: "@lag" }, async ({
  page,
  server,
  wire,
}) => {
  await page.goto("/");
  await link(page, "Together").click();
  const offer = page.getByRole("region", { name: "2048" });
  await offer.getByLabel("Seats").selectOption("2");
  await offer.getByRole("link", { name: "Make a private lobby" }).click();
  const id = await matchOf(page);
  const rival = await (await server.account("Bob")).join(id);
  await racing(page);
  for (const name of ["Undo", "Hint", "Start over"]) await expect(tool(page, name)).toBeHidden();
  for (const key of ["KeyZ", "KeyN", "KeyP", "Control+KeyZ"]) await page.keyboard.press(key);
  await pressRound(page);
  const { moves } = (await wire.stateAfter(4)).boards[0];
  expect(wire.actions.map(({ kind }) => kind)).toEqual(["move", "move", "move", "move"]);

  await page.reload();
  await racing(page);
  await expect(gauge(page, "Moves")).toHaveText(String(moves));
  await page.goBack();
  await link(page, "Continue 2048 · Classic").click();
  await racing(page);

  await link(page, "Leaderboards").click();
  await confirm(page, "Cancel");
  await racing(page);
  expect(wire.sent.filter(({ type }) => type === "leave")).toEqual([]);
  await link(page, "Leaderboards").click();
  await confirm(page, "Leave match");
  await expect(page).toHaveURL(/leaderboards/);
  await rival.frame(({ state }) => state.seats[0]?.status === "left");
  expect((await rival.resign()).seats.map(({ rank }) => rank)).toEqual([2, 1]);
});

test("a solo page does not resume a race of the same variant", async ({ page, server }) => {
  const id = await openLobby(page, "2048", "classic", 2);
  await (await server.guest()).join(id);
  await racing(page);
  await play(page, "2048");
  await expect(tool(page, "Start over")).toBeVisible();
  await page.goto("/");
  await expect(link(page, "Continue 2048 · Classic")).toHaveAttribute("href", `/match/${id}`);
});

test("a race waits for its players after a restart of the server", async ({ page, server }) => {
  const bob = await server.account("Bob");
  const id = await openLobby(page, "2048", "classic", 2);
  await bob.join(id);
  await racing(page);
  await server.stop();
  await server.start();
  await expect(page.getByText("The race goes on once the players are back.")).toBeVisible();
  await bob.join(id);
  await racing(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a Sokoban race of eight fits the screen, takes no paste, and can be given up", { tag: "@touch" }, async ({
    page,
    wire,
  }) => {
    await openLobby(page, "sokoban", "classic.6", 8);
    await button(page, "Fill with bots").click();
    await racing(page);
    await expect(places(page).locator("canvas")).toHaveCount(8);
    const tile = places(page).first();
    const [frame, squares] = [await tile.locator("canvas").boundingBox(), tile.locator(".sokoban-squares")];
    await expect(squares).toBeVisible();
    expect((await squares.boundingBox()).width, "a small board shows the whole level").toBeLessThanOrEqual(frame.width);
    await expect.poll(() => overflow(page)).toEqual({ x: 0, y: 0 });
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "lurd");
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await tool(page, "Give up").click();
    await confirm(page, "Give up");
    await expect(result(page)).toBeVisible();
    await expect(finalRows(page)).toHaveCount(8);
    expect(wire.actions).toEqual([]);
  });
});
