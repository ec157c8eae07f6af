// What a screen reader is given, read from the browser's own accessibility tree.
import * as hanoi from "./support/hanoi";
import { exactButton, openLevel, pressKeys, solved } from "./support/manufactoria";
import { button, play } from "./support/pages";
import { acceptUnranked } from "./support/puzzle";
import * as sokoban from "./support/sokoban";
import { expect, test } from "./support/test";

/** Returns a check that waits for some live region to hold these words. */
async function listen(page) {
  const browser = await page.context().newCDPSession(page);
  async function liveRegions() {
    const { nodes } = await browser.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const wordsOf = (node) =>
      ["StaticText", "image"].includes(node?.role?.value)
        ? [node.name.value]
        : (node?.childIds ?? []).flatMap((id) => wordsOf(byId.get(id)));
    const isLive = ({ properties = [] }) =>
      properties.some(({ name, value }) => name === "live" && value.value !== "off");
    return nodes.filter(isLive).map((node) => wordsOf(node).join(" "));
  }
  return (words: RegExp) => expect.poll(liveRegions).toContainEqual(expect.stringMatching(words));
}

const board = (page, role = "table") => page.getByRole(role, { name: "Board" });

test("2048 tells of moves, refusals and hints", async ({ page, wire }) => {
  await play(page, "2048", "3x3");
  const hears = await listen(page);
  await expect(board(page).getByRole("cell", { name: /^(empty|2|4)$/ })).toHaveCount(9);
  await page.keyboard.press("z");
  await hears(/^There is nothing to undo\.$/);
  await pressKeys(page, "ArrowLeft ArrowRight");
  await hears(/^Right\..* New [24] in row \d, column \d\. Score \d+\./);
  await page.keyboard.press("n");
  await acceptUnranked(page);
  await hears(/^Hint: (Up|Down|Left|Right)/);
  await hears(/^Unranked$/);
  for (let moves = -1; moves < wire.frames.at(-1).state.moves; ) {
    moves = wire.frames.at(-1).state.moves;
    const sent = wire.actions.length;
    await page.keyboard.press("ArrowLeft");
    await wire.stateAfter(sent + 1);
  }
  await hears(/^Nothing moves that way\.$|No moves left/);
});

test("Hanoi tells of what is held, moved, refused, hinted and won", async ({ page }) => {
  await play(page, "hanoi", "discs-2");
  const hears = await listen(page);
  await page.keyboard.press("2");
  await hears(/^Peg 2 has no disc\.$/);
  await page.keyboard.press("1");
  await hears(/^Holding disc 1 from peg 1\.$/);
  await page.keyboard.press("2");
  await hears(/^Disc 1 from peg 1 to peg 2\. 1 move\./);
  await hanoi.pressMoves(page, ["12"]);
  await hears(/^Disc 2 cannot go on disc 1\.$/);
  await expect(page.locator(".screen")).toMatchAriaSnapshot(`
    - 'button "Peg 1: from the top, 2"'
    - 'button "Peg 2: from the top, 1"'
    - 'button "Peg 3, the goal: empty"'
  `);
  await page.keyboard.press("n");
  await acceptUnranked(page);
  await hears(/^Hint: peg 1 to peg 3\.$/);
  await hanoi.pressMoves(page, ["13", "23"]);
  await hears(/3 moves\. Solved$/);
});

test("Sokoban tells of steps, walls, hints and the end, and its board is a table", async ({ page, server }) => {
  await sokoban.playBoard(page, server, "######\n#@$ .#\n######");
  const hears = await listen(page);
  await expect(board(page).getByRole("row").nth(2)).toHaveAccessibleName("2 wall player box floor goal wall");
  await sokoban.pressMoves(page, "u");
  await hears(/^That way is blocked\.$/);
  await sokoban.pressMoves(page, "r");
  await hears(/^Push right\. Row 2, column 3\. 0 of 1 box on goals\.$/);
  await page.keyboard.press("n");
  await acceptUnranked(page);
  await hears(/Hint: Push right\.$/);
  await sokoban.pressMoves(page, "r");
  await hears(/1 of 1 box on goals\. Solved!$/);
});

test("Manufactoria tells of edits, steps, hints and verdicts, and its board is a grid", async ({ page }) => {
  await openLevel(page, "accept-all");
  const hears = await listen(page);
  await pressKeys(page, "w Enter");
  await hears(/^Nothing can be built on the hatch or the arch\.$/);
  await pressKeys(page, "s Enter");
  await hears(/^Column 3, row 2: Conveyor, down$/);
  await expect(board(page, "grid").getByRole("gridcell", { name: /^Column \d, row \d: ./ })).toHaveCount(25);
  await page.keyboard.press("t");
  await hears(/^Robot: Column 3, row 1: the hatch.* Tape: blue\.$/);
  await page.keyboard.press("t");
  await hears(/^Robot: Column 3, row 2: Conveyor, down\./);
  await button(page, "Submit").click();
  await hears(/^This tape goes wrong .*Expected Accept Happened Rejected on bare floor/);
  await exactButton(page, "Show hint 1 of 2").click();
  await hears(/Nothing has to be read/);
  await pressKeys(page, "s Enter s Enter Control+Enter");
  await expect(solved(page)).toBeVisible();
  await hears(/^New personal best!$/);
});
