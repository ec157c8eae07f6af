import {
  cell,
  draftButton,
  exactButton,
  expectDrafts,
  noRed,
  openLevel,
  pressKeys,
  ready,
  solved,
  straight,
  verdict,
} from "./support/manufactoria";
import { button, link, logIn, standings } from "./support/pages";
import { expect, test } from "./support/test";

const strip = (page) => page.getByRole("region", { name: "Tape" });

test("a wrong machine built by keyboard is watched failing, mended, and ranked after a restart", async ({
  page,
  server,
  newDevice,
}) => {
  await server.account("Ada");
  await logIn(page, "Ada");
  await link(page, "Play").click();
  await link(page, "Play Manufactoria").click();
  await page.getByRole("link", { name: /^\d+ Clear Skies/ }).click();
  await ready(page);

  await test.step("a branch with no way back for blue is wrong", async () => {
    await pressKeys(page, "3 Enter 1 s Enter s Enter Control+Enter");
    await expect(verdict(page).getByRole("img", { name: "blue", exact: true })).toBeVisible();
    await expect(verdict(page).getByRole("definition")).toHaveText(["b", "Accept", "Rejected on bare floor"]);
  });

  await test.step("one click plays the failing tape", async () => {
    await button(page, "Play this tape").click();
    await expect(strip(page)).toContainText("Rejected on bare floor · 2 steps");
    await expect(page.locator(".mf-robot")).toHaveAttribute("style", /translate\(440px, 240px\)/);
  });

  await test.step("one more conveyor mends it", async () => {
    await pressKeys(page, "w w a ArrowRight Enter");
    await expect(verdict(page)).toContainText("Before your last change");
    await pressKeys(page, "Control+Enter");
    await expect(solved(page).getByRole("figure").first()).toContainText("Parts 4");
    await expect(solved(page).getByRole("region", { name: "Least time" })).toContainText("1Ada");
    await expectDrafts(page, "no-red", [`Draft 1 ${noRed}`]);
    await expect(link(page, "Next level")).toBeFocused();
    await pressKeys(page, "Enter");
    await expect(page.getByRole("heading", { name: "Monochrome" })).toBeVisible();
  });

  await test.step("another browser finds it stored and ranked", async () => {
    await server.restart();
    const other = await newDevice();
    await other.goto("/leaderboards/manufactoria/no-red");
    await expect(standings(other)).toHaveText([/^1Ada 4/]);
    await link(other, "Time").click();
    await expect(other.getByRole("columnheader").nth(2)).toHaveText("Time");
    await expect(standings(other)).toHaveText([/^1Ada [\d,]{6}4/]);

    await logIn(other, "Ada");
    await other.goto("/games/manufactoria");
    await other.getByRole("link", { name: /Solved Clear Skies.*Best: 4 parts/ }).click();
    await draftButton(other).click();
    await exactButton(other, "Delete").click();
    await other
      .getByRole("dialog", { name: /Delete “Draft 1”/ })
      .getByRole("button", { name: "Delete" })
      .click();
    await expectDrafts(other, "no-red", []);
    await other.getByRole("list", { name: "Your solutions" }).getByRole("button", { name: "4 parts" }).click();
    await expect(cell(other, "11:6")).toHaveAccessibleName(/Conveyor, right/);
  });
});

test("a run steps, marks the examples and takes a typed tape, and a spectator sees it", { tag: "@lag" }, async ({
  page,
  wire,
  newDevice,
}) => {
  await openLevel(page, "binary-odd", "c12:5f3;c12:6f3;c12:7f3;c12:8f3;c12:9f3;");
  const watcher = await newDevice();
  await watcher.goto(`/watch/${(await wire.frame()).match}`);
  await exactButton(watcher, "Watch anyway").click();
  await expect(cell(watcher, "12:9")).toHaveAccessibleName(/Conveyor, down/);

  await exactButton(page, "Step").click();
  await expect(strip(page)).toContainText("0 steps");
  await exactButton(page, "Step").click();
  for (const each of [page, watcher]) await expect(strip(each)).toContainText("1 step");
  await exactButton(page, "Stop").click();
  await expect(page.locator(".mf-robot")).toHaveCount(0);

  await page.getByLabel("Speed").selectOption("instant");
  await exactButton(page, "Run").click();
  for (const each of [page, watcher]) await expect(each.getByText(/\d of \d pass/)).toBeVisible();

  await page.getByLabel("Try a tape of your own").fill("brx");
  await exactButton(page, "Run tape").click();
  await expect(page.getByRole("alert")).toContainText("column 3");
  await page.getByLabel("Try a tape of your own").fill("brrb");
  await exactButton(page, "Run tape").click();
  await expect(strip(watcher)).toContainText("Accepted · 6 stepsbrrb= 9");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("an endless machine is called so, and a solved one can be improved", async ({ page }) => {
  await openLevel(page, "accept-all", "c12:6f3;c12:7f1;");
  await button(page, "Submit").click();
  await expect(verdict(page)).toContainText("This tape never ends");

  await pressKeys(page, "s Enter s Enter a Enter Control+Enter");
  await expect(solved(page)).toContainText("Parts 4");
  await exactButton(page, "Keep improving").click();
  await ready(page);
  await pressKeys(page, "Control+z Control+Enter");
  await expect(solved(page)).toContainText("Parts 3");
  await expectDrafts(page, "accept-all", [`Draft 1 ${straight}`]);
});

test("every level is on the map, and hints come one at a time", async ({ page, server }) => {
  const { variants } = await server.anonymous().read("/games/manufactoria/variants");
  await page.goto("/games/manufactoria");
  const levels = page.locator(".mf-level-group a:first-child");
  await expect(levels).toHaveCount(variants.length);
  const linked = await levels.evaluateAll((links) => links.map((each) => each.getAttribute("href")));
  expect(linked).toEqual(variants.map(({ id }) => `/play/manufactoria/${id}`));

  await levels.last().click();
  const hints = page.getByRole("region", { name: "Hints" }).getByRole("listitem");
  for (const shown of [0, 1, 2]) {
    await expect(hints).toHaveCount(shown);
    await button(page, `Show hint ${shown + 1} of 3`).click();
  }
  await expect(button(page, "Show hint")).toBeHidden();
});
