import { dragOver, drawnPegs, expectPegs, middleOf, peg, pressMoves, solution } from "./support/hanoi";
import { button, gauge, link, overflow, play, result, seated } from "./support/pages";
import { acceptUnranked, news, speedUpFully, tool, unrankedMark } from "./support/puzzle";
import { expect, test } from "./support/test";
import { flick } from "./support/touch";

test("a tower is chosen, solved by keys, and its best is kept", async ({ page }) => {
  await page.goto("/");
  await link(page, "Play Hanoi").click();
  await link(page, "Hanoi · 4 discs").click();
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(23);
  await expect(link(page, "Standings")).toBeVisible();
  await page.getByRole("link", { name: /^3 discs/ }).click();
  await expect(gauge(page, "Minimum")).toHaveText("7");
  await expect(gauge(page, "Time")).toHaveText("0:00");

  await page.keyboard.press("1");
  await expect(news(page)).toHaveText("Holding disc 1 from peg 1.");
  await page.keyboard.press("Escape");
  await pressMoves(page, ["13"]);
  await expect(news(page)).toHaveText("Disc 1 from peg 1 to peg 3. 1 move.");
  await expect(gauge(page, "Time")).not.toHaveText("0:00");
  await pressMoves(page, solution(3).slice(1));
  await expect(result(page)).toContainText("New personal best!");
  await expect(news(page)).toContainText("Perfect!");
  await expectPegs(page, [[], [], [3, 2, 1]]);

  const time = await gauge(page, "Time").textContent();
  await button(page, "Next level").click();
  await link(page, "Hanoi · 4 discs").click();
  await expect(page.getByRole("link", { name: /^3 discs/ })).toContainText(`Best 7 · ${time}`);
});

test("a tower is solved by dragging, and an illegal drop glides back at no cost", { tag: ["@touch", "@lag"] }, async ({
  page,
  wire,
}) => {
  await play(page, "hanoi", "discs-2");
  await dragOver(page, 1, 2);
  await expect(peg(page, 2)).toHaveAttribute("data-light", "open");
  await page.mouse.up();

  await dragOver(page, 1, 2);
  await expect(peg(page, 2)).toHaveAttribute("data-light", "barred");
  await page.mouse.up();
  await expect(news(page)).toHaveText("Disc 2 cannot go on disc 1.");
  await expectPegs(page, [[2], [1], []]);

  await dragOver(page, 1, 3);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expectPegs(page, [[2], [1], []]);
  expect(wire.actions).toHaveLength(1);

  // The pointer is captured, so a drop beyond the board's edge still lands.
  await dragOver(page, 1, 3);
  await page.mouse.move(page.viewportSize().width - 5, 300);
  await page.mouse.up();
  await dragOver(page, 2, 3);
  await page.mouse.up();
  await expect(result(page)).toBeVisible();
  await expect(gauge(page, "Moves")).toHaveText("3");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tower is solved by taps, and everything fits the screen", { tag: "@touch" }, async ({ page }) => {
    await play(page, "hanoi", "discs-2");
    await tool(page, "Auto").tap();
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    for (const key of solution(2).join("")) await page.touchscreen.tap(...(await middleOf(page, Number(key))));
    await expect(result(page)).toContainText("New personal best!");
    await expect(gauge(page, "Moves")).toHaveText("3");
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });
});

test("the pegs are buttons, for those who use neither pointer nor digits", async ({ page }) => {
  await play(page, "hanoi", "discs-1");
  await peg(page, 1).press("Enter");
  await peg(page, 3).press("Enter");
  await expect(result(page)).toBeVisible();
});

test("fast play moves the right discs before the server has answered, across an undo too", { tag: "@lag" }, async ({
  page,
  wire,
}) => {
  await play(page, "hanoi", "discs-3");
  wire.toPage = (message) => (message.type === "frame" ? undefined : message);
  await pressMoves(page, ["13", "13", "12", "32"]);
  await expectPegs(page, [[3], [2, 1], []]);
  await expect(gauge(page, "Moves")).toHaveText("3");

  // Peg 3 looks empty, but the undo has put disc 1 back on it.
  await page.keyboard.press("z");
  await pressMoves(page, ["31"]);
  await wire.stateAfter(5);
  wire.toPage = (message) => message;
  await pressMoves(page, ["23"]);
  await expectPegs(page, [[3, 1], [], [2]]);
  await expect(gauge(page, "Moves")).toHaveText("6");
});

test("five moves, undone and redone at once, are the same pegs and 15 moves after a reload", { tag: "@lag" }, async ({
  page,
  wire,
}) => {
  await play(page, "hanoi", "discs-4");
  await pressMoves(page, solution(4).slice(0, 5));
  await page.keyboard.type("zzzz");
  await page.keyboard.press("Control+z");
  await page.keyboard.type("yyyy");
  await page.keyboard.press("Control+Shift+Z");
  await wire.stateAfter(15);
  await page.reload();
  await seated(page);
  await expectPegs(page, [[4, 1], [3], [2]]);
  await expect(gauge(page, "Moves")).toHaveText("15");
  await expect(unrankedMark(page)).toBeHidden();
});

test("a hint leads on from a scramble, and auto-solve finishes it unranked", async ({ page, wire }) => {
  await play(page, "hanoi", "scrambled-4");
  await tool(page, "Hint").click();
  await acceptUnranked(page);
  const [{ from, to }] = (await wire.frame(({ state }) => state.puzzle.hint)).state.puzzle.hint;
  await expect(news(page)).toHaveText(`Hint: peg ${from + 1} to peg ${to + 1}.`);
  await expect(page.locator(".hanoi-hint")).toBeVisible();
  await pressMoves(page, [`${from + 1}${to + 1}`]);
  await expect(page.locator(".hanoi-hint")).toBeHidden();

  await tool(page, "Auto").click();
  await tool(page, "Step").click();
  await expect(gauge(page, "Moves")).toHaveText("2");
  await speedUpFully(page);
  await tool(page, "Play").click();
  await expect(result(page)).toContainText("This match is unranked.");
  await expect(gauge(page, "Moves")).toHaveText("15");
});

test("auto-solve runs again after a restart, and no old move arrives late", async ({ page, wire }) => {
  await play(page, "hanoi", "discs-12");
  await page.keyboard.type("--p");
  await acceptUnranked(page);
  await expect(gauge(page, "Moves")).not.toHaveText("0");
  await page.keyboard.press("r");
  await expect(tool(page, "Play")).toBeVisible();
  const { start, pegs } = await wire.stateAfter(4);
  expect(pegs).toEqual(start);
  await expectPegs(page, start);

  await page.keyboard.press("p");
  const again = await wire.frame(({ acks, state }) => acks[0] === 5 && state.moves > 0);
  expect(again.state).toMatchObject({ moves: 1, puzzle: { played: [{ from: 0, to: 1 }] } });
  expect(wire.frames.filter(({ acks, state }) => acks[0] === 4 && state.moves > 0)).toEqual([]);
});

test("a spectator follows the match, and steps through it once it is over", async ({ page, wire, newDevice }) => {
  await play(page, "hanoi", "discs-3");
  await pressMoves(page, ["12"]);
  await page.keyboard.press("z");
  await pressMoves(page, solution(3).slice(0, 6));
  await wire.stateAfter(8);
  const spectator = await newDevice();
  await spectator.goto(`/watch/${wire.frames[0].match}`);
  await expectPegs(spectator, [[1], [], [3, 2]]);
  await expect(tool(spectator, "Replay")).toBeEnabled();
  await expect(tool(spectator, "Undo")).toBeHidden();
  await pressMoves(page, ["13"]);
  await expect(result(spectator)).toBeVisible();

  await tool(spectator, "Replay").click();
  const replay = spectator.getByRole("dialog");
  const shown = () => drawnPegs(spectator, "dialog .hanoi-tower");
  await expect(replay.getByRole("listitem")).toHaveText(solution(3).map(([from, to]) => new RegExp(`${from}→${to}`)));
  await tool(spectator, "Forward one move").click();
  await spectator.keyboard.press("ArrowRight");
  await expect.poll(shown).toEqual([[3], [2], [1]]);
  await tool(spectator, "Play").click();
  await expect(replay.getByRole("heading")).toHaveText("Move 7 of 7");
  await expect.poll(shown).toEqual([[], [], [3, 2, 1]]);
});

test("the moves can be replayed though the last two came in one frame", async ({ page, wire }) => {
  await play(page, "hanoi", "discs-2");
  await pressMoves(page, ["12"]);
  await expect(tool(page, "Replay")).toBeEnabled();
  wire.toPage = (message) => (message.type === "frame" && !message.state.over ? undefined : message);
  await pressMoves(page, ["13", "23"]);
  await expect(result(page)).toBeVisible();
  await tool(page, "Replay").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/1→2/, /1→3/, /2→3/]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the tap after a quick drag is not lost", { tag: "@touch" }, async ({ page }) => {
    await play(page, "hanoi", "discs-3");
    const [[from, y], [to]] = [await middleOf(page, 1), await middleOf(page, 3)];
    await flick(
      page,
      [0, 1, 2, 3].map((part) => ({ x: from + ((to - from) * part) / 3, y })),
    );
    await expectPegs(page, [[3, 2], [], [1]]);
    await tool(page, "Undo").tap();
    await expectPegs(page, [[3, 2, 1], [], []]);
  });
});
