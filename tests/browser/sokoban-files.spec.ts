import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { tickhall } from "../support/program";
import { room, solve } from "../support/sokoban";
import { button, link, result, seated, standings } from "./support/pages";
import { cell, expectCounts, playBoard, pressMoves, tool } from "./support/sokoban";
import { expect, test } from "./support/test";

const markup = "<img src=x onerror=alert(1)>";
const corridor = (floor: number) => `${"#".repeat(floor + 5)}\n#@${" ".repeat(floor)}$.#\n${"#".repeat(floor + 5)}\n`;
const tiles = (page: Page) => page.locator(".sokoban-tile");

async function drop(page: Page, name: string, contents: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, contents]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], name));
      return transfer;
    },
    [name, contents],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

async function paste(page: Page, pasted: string) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, pasted);
}

/** Copies as on plain HTTP, where there is no clipboard API and the page must select the text. */
async function copy(page: Page, label: string) {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined, configurable: true }));
  await tool(page, label).click();
  await expect(page.getByRole("textbox", { name: label, exact: true })).toBeFocused();
  return page.evaluate(() => String(getSelection()));
}

test("a board copies as XSB and moves as LURD, and pasted moves are played or refused", async ({ page, server }) => {
  await playBoard(page, server, room);
  await pressMoves(page, "drR");
  await expectCounts(page, 3, 1);
  await tool(page, "Copy, paste").click();
  expect((await copy(page, "Copy board (XSB)")).trim().split("\n")).toEqual([
    "########",
    "#      #",
    "#  @$  #",
    "#    . #",
    "#      #",
    "########",
  ]);
  expect(await copy(page, "Copy moves (LURD)")).toBe("drR");

  await page.getByLabel("Moves to play").fill("r2u");
  await tool(page, "Play from here").click();
  await tool(page, "Play unranked").click();
  await expect(page.getByRole("alert")).toContainText("Step 3 is blocked");
  await expectCounts(page, 3, 1);

  await tool(page, "Copy, paste").click();
  await page.getByLabel("Moves to play").fill("rd2r\nurd");
  await tool(page, "Play from the start").click();
  await tool(page, "Play unranked").click();
  await expect(result(page)).toBeVisible();
  await tool(page, "Copy, paste").click();
  await expect(page.getByRole("region", { name: "Your solutions" })).toContainText("7 moves, 3 pushes");
  expect(await copy(page, "Copy")).toBe("rdRRurD");
});

test("a dropped file is played without its bad level, and is still there after a reload", async ({ page }) => {
  const file = [
    `Title: ${markup} set\nAuthor: <i>Ada</i>\nCopy <b>freely</b>.\n`,
    `${corridor(0)}Title: ${markup}\n`,
    "######\n#@$$.#\n######\n",
    `${corridor(1)}Title: Third\n`,
  ].join("\n");
  await page.goto("/games/sokoban");
  await expect(tiles(page).first()).toBeVisible();
  await drop(page, "mine.sok", file);
  const skipped = page.getByRole("table", { name: "1 level skipped" }).getByRole("cell");
  await expect(skipped).toHaveText(["2", "10", /2 boxes.*1 goal/]);

  await link(page, "Choose a level").click();
  await page.reload();
  await expect(tiles(page)).toContainText([markup, "Third"]);
  await page.getByRole("link", { name: "Play level 1" }).click();
  await seated(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(markup);
  await tool(page, "Level").click();
  await expect(page.getByRole("dialog")).toContainText("By <i>Ada</i>");
  await expect(page.getByRole("dialog")).toContainText("Copy <b>freely</b>.");
  await expect(page.locator("main :is(img, b, i)")).toHaveCount(0);

  await page.reload();
  await seated(page);
  await pressMoves(page, "R");
  await button(page, "Next level").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Third");
});

test("a pasted board is played under the chosen rule, and other text is refused", async ({ page }) => {
  await page.goto("/games/sokoban/bring");
  await page.getByLabel("Or paste a board").fill("Dear all, no levels today.");
  await button(page, "Play this board").click();
  await expect(page.getByRole("alert")).toContainText(/level|board/);

  await page.getByLabel("Rule").selectOption("Locking");
  await page.getByLabel("Or paste a board").fill("######\n#*@$.#\n######");
  await button(page, "Play this board").click();
  await seated(page);
  await expect(cell(page, 1, 1)).toHaveText("locked box");
});

test("what is pasted onto the page is played, whether a board or moves", async ({ page }) => {
  await page.goto("/games/sokoban");
  await expect(tiles(page).first()).toBeVisible();
  await paste(page, room);
  await seated(page);
  await paste(page, "hello");
  await expect(page.getByRole("alert")).toContainText("That is not LURD");
  await paste(page, "rl".repeat(40_000));
  await expect(page.getByText("That line is too long")).toBeVisible();
  await paste(page, "drRRurD");
  await tool(page, "Play unranked").click();
  await expect(result(page)).toBeVisible();
});

test("a chosen file is read again when its encoding is named", async ({ page }) => {
  const title = Buffer.from([0xd1, 0xea, 0xeb, 0xe0, 0xe4]);
  const buffer = Buffer.concat([Buffer.from("Title: "), title, Buffer.from(`\n\n${corridor(0)}\n${corridor(1)}`)]);
  await page.goto("/games/sokoban/bring");
  await page.getByLabel("Choose a file").setInputFiles({ name: "old.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("2 levels ready to play.")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(page.getByRole("heading", { name: "Склад" })).toBeVisible();

  await link(page, "Choose a level").click();
  const mine = page.getByRole("navigation", { name: "Collections" }).getByRole("link", { name: "Yours" });
  await expect(mine).toHaveText([/Склад/]);
  await button(page, "Remove").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(mine).toHaveCount(0);
});

test("an installed collection is paged through, and has both leaderboards", async ({ page, server, folder }) => {
  const filler = Array.from({ length: 129 }, (_, index) => corridor(index));
  const detour = "8#|#6-#|#@$4-#|#6-#|#3-.2-#|8#\n";
  const file = join(folder, "long.sok");
  await writeFile(file, ["Title: Long Haul\nShare alike.\nAuthor: Ada\n", ...filler, detour].join("\n"));
  const { stdout } = await tickhall(["sokoban", "import", file, "--data", server.dataFolder]);
  const last = `${JSON.parse(stdout).collection}.130`;
  await solve(await server.account("Brisk"), last, "RRRurDDrdL");
  await solve(await server.account("Gentle"), last, "udududRRurDD");

  await page.goto("/games/sokoban");
  await page.getByRole("link", { name: "Long Haul" }).click();
  await expect(tiles(page)).toHaveCount(60);
  await page.getByText("Notes and licence").click();
  await expect(page.getByText("Share alike.")).toBeVisible();
  await page.getByLabel("Levels shown").first().selectOption("3");
  await expect(tiles(page)).toHaveCount(10);

  await link(page, "Leaderboards of Level 130").click();
  await expect(standings(page)).toContainText(["Brisk", "Gentle"]);
  await link(page, "Pushes").click();
  await expect(standings(page)).toContainText(["Gentle", "Brisk"]);
});
