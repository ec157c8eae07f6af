import { expectAccessible } from "./support/axe";
import { button, link, logIn, overflow, play, seated } from "./support/pages";
import { cell, expectCounts, pressMoves, tool } from "./support/sokoban";
import { chooseTool, draw, drawingBoard, expectBoard, faults, pasteBoard, placeOf } from "./support/sokoban-editor";
import { expect, test } from "./support/test";
import { flick, touchScreen } from "./support/touch";

const editor = "/games/sokoban/edit";
const [wall, floor] = ["########", "#      #"];
const unfinished = (page) => page.getByRole("region", { name: "Unfinished levels" }).getByRole("listitem");

test("a board is drawn by mouse and keys, with its faults named, and tested without a trace", async ({ page }) => {
  await page.goto("/games/sokoban");
  await link(page, "Make a level").click();
  await expect(faults(page)).toHaveText(["There is no player.", "There is no box and no goal."]);
  await draw(page, "Wall", [6, 1], [6, 7]);
  await draw(page, "Player", [2, 2], [3, 3]);
  await draw(page, "Box", [2, 2]);
  await draw(page, "Goal", [7, 2], [7, 3]);
  await draw(page, "Wall", [1, 3]);
  await expect(faults(page)).toHaveText([
    "It has 1 box but 2 goals.",
    "The wall is open at row 4, column 2.",
    "No goal can be reached by the box at row 3, column 3.",
    "The player is walled off from 2 goals, the first at row 3, column 8.",
  ]);
  await expect(tool(page, "Test play")).toBeDisabled();
  await expectAccessible(page);
  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
  await tool(page, "Redo").click();
  await expectBoard(page, wall, "#$   # #", "# @  # #", ...Array(3).fill("#    # #"), wall);

  await drawingBoard(page).focus();
  for (const key of "ArrowRight ArrowUp Delete ArrowDown ArrowDown 3 ArrowRight Space".split(" ")) {
    await page.keyboard.press(key);
  }
  await expect(page.getByText("box. Row 5, column 4.")).toBeAttached();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press(".");
  await expect(cell(page, 3, 5)).toHaveText("goal");
  await expect(faults(page)).toHaveText(["Ready to test, with 1 box."]);
  await tool(page, "Ask the solver").click();
  await expect(page.getByText("It can be solved in 1 push or fewer.")).toBeVisible();

  await tool(page, "Test play").dblclick();
  await expectCounts(page, 0, 0);
  await pressMoves(page, "rr");
  await page.keyboard.press("z");
  await pressMoves(page, "lD");
  await expectCounts(page, 3, 1);
  await expect(link(page, "Make an account to publish it")).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByText("You have solved it: 3 moves, 1 push.")).toBeVisible();
  await tool(page, "Turn").click();
  await expect(page.getByText("Solve it in a test play")).toBeVisible();
  await tool(page, "Undo").click();
  await page.reload();
  await expect(page.getByText("You have solved it")).toBeVisible();

  const read = async (path) => (await page.request.get(`/api/v1${path}`)).json();
  expect((await read("/me/matches")).matches).toEqual([]);
  expect((await read("/games/sokoban/collections")).collections.filter(({ own }) => own)).toEqual([]);
  await page.getByLabel("Title", { exact: true }).fill("<b>Mine</b>");
  await tool(page, "Add to my levels").click();
  await seated(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("<b>Mine</b>");
  await expect.poll(async () => (await read("/me/drafts/sokoban/new-level")).drafts).toEqual([]);
});

test("a phone paints, pastes, resizes and tests a board", async ({ newDevice }) => {
  const page = await newDevice({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  await page.goto(editor);
  await expect(page.getByText("Two fingers zoom and pan.")).toBeVisible();
  await chooseTool(page, "Goal");
  await flick(page, [await placeOf(page, [2, 2]), await placeOf(page, [5, 2])]);
  await expectBoard(page, wall, "#....  #", floor, floor, floor, floor, wall);

  await pasteBoard(page, "#####\n#@ x#\n#####");
  await expect(page.getByRole("alert")).toContainText("line 2");
  await page.getByLabel("A board to paste").fill("7#|#p-b-p#|7#\nTitle: Half");
  await tool(page, "Replace the board").tap();
  await expect(page.getByRole("alert")).toHaveText("Only the first player was kept.");
  const goal = await placeOf(page, [6, 2]);
  await page.touchscreen.tap(goal.x, goal.y);
  await expectBoard(page, "#######", "#@ $ .#", "#######", "Title: Half");
  for (const name of ["Wider", "Shift right", "Mirror", "Shorter"]) await tool(page, name).tap();
  await expect(drawingBoard(page)).toHaveAccessibleName(/10 wide and 4 high/);
  await expectBoard(page, "#######", "#. $ @#", "#######", "Title: Half");
  expect((await overflow(page)).x).toBe(0);
  await expectAccessible(page);

  await tool(page, "Test play").tap();
  await expectCounts(page, 0, 0);
  const grid = page.locator(".sokoban-squares");
  const side = (await grid.boundingBox()).width / 7;
  for (const x of [4, 3, 2]) await grid.tap({ position: { x: (x + 0.5) * side, y: 1.5 * side } });
  await expectCounts(page, 3, 2);
  await tool(page, "Back to the editor").tap();
  await expect(page.getByText("You have solved it: 3 moves, 2 pushes.")).toBeVisible();

  // A pinch zooms, and paints nothing.
  await drawingBoard(page).scrollIntoViewIfNeeded();
  const [fingers, before] = [await touchScreen(page), (await grid.boundingBox()).width];
  await fingers.press(0, drawingBoard(page), 20);
  await fingers.press(1, drawingBoard(page), 50);
  await fingers.drag(1, 0, 40);
  for (const finger of [0, 1]) await fingers.lift(finger);
  await expect.poll(async () => (await grid.boundingBox()).width).toBeGreaterThan(before);
  await expectBoard(page, "#######", "#. $ @#", "#######", "Title: Half");

  await pasteBoard(page, "@$.|");
  await expectBoard(page, "@$.|", "Title: Half");
  await tool(page, "Add to my levels").tap();
  await seated(page);
});

test("a copy of a level saves itself through a cut line and a second tab, for its player alone", {
  tag: "@lag",
}, async ({ page, context, server }) => {
  await server.account("Ada");
  await server.account("Ben");
  await logIn(page, "Ada");
  await play(page, "sokoban", "locking.1");
  await tool(page, "Level").click();
  await link(page, "Edit a copy").click();
  await expect(page.getByLabel("Rule", { exact: true })).toHaveValue("locking");
  await expect(unfinished(page)).toHaveCount(0);
  await page.getByLabel("Title", { exact: true }).fill("First");
  await expect(unfinished(page)).toHaveText([/^FirstSaved/]);
  const second = await context.newPage();
  await second.goto(editor);
  await expect(second.getByLabel("Title", { exact: true })).toHaveValue("First");

  await page.route("**/me/drafts/**", (route) => route.abort());
  await page.getByLabel("Title", { exact: true }).fill("Cut off");
  await expect(unfinished(page)).toHaveText([/Kept on this device/]);
  await second.getByLabel("Title", { exact: true }).fill("Second");
  await expect(unfinished(second).filter({ hasText: /^SecondSaved/ })).toHaveCount(1);
  await page.unrouteAll();
  await expect(page.getByText("Both are kept")).toBeVisible();
  await expect(unfinished(page).filter({ hasText: "Saved" })).toHaveCount(2);
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Cut off");

  await second.goto("/account");
  await second.getByRole("button", { name: "Log out", exact: true }).click();
  await expect(button(page, "Continue")).toBeVisible();
  await logIn(second, "Ben");
  await second.goto(editor);
  await expect(second.getByLabel("Title", { exact: true })).toHaveValue("");
  await expect(unfinished(second)).toHaveCount(0);
});
