import {
  cell,
  drag,
  exactButton,
  expectDrafts,
  importCode,
  noRed,
  openLevel,
  ready,
  solved,
  straight,
} from "./support/manufactoria";
import { button, link, logIn, standings } from "./support/pages";
import { expect, test } from "./support/test";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("a pasted code is imported beside the draft, and a bad one changes nothing", async ({ page, site }) => {
  await openLevel(page, "accept-all", "c10:5f3;");
  await importCode(page, "c12:6f3;\nc12:7f9;");
  await expect(page.getByRole("alert")).toContainText(/line 2/i);
  await expect(page.getByLabel("This machine's code")).toHaveValue(`${site}/?lvl=1&code=c10:5f3;`);

  await importCode(page, "http://example.com/game/?lvl=1&amp;code=c12%3A6f3;\n c12:7f3;c1:1f1;c12:8f3");
  await expect(page.getByRole("alert")).toContainText("Conveyor at 1:1 was off the board.");
  await expect(page.getByLabel("This machine's code")).toHaveValue(`${site}/?lvl=1&code=${straight}`);
  await expectDrafts(page, "accept-all", ["Draft 1 c10:5f3;", `Imported ${straight}`]);

  await importCode(page, `?lvl=4&code=${noRed}`);
  await expect(page.getByRole("alert")).toContainText("another level: Clear Skies");
  await exactButton(page, "Open it there").click();
  await expect(heading(page)).toHaveText("Clear Skies");
  await expectDrafts(page, "no-red", [`Draft 1 ${noRed}`]);
});

test("links in the old form open, and a broken one says why", async ({ page }) => {
  await page.goto(`/?lvl=4&code=${noRed}`);
  await expect(cell(page, "12:6")).toHaveAccessibleName(/Blue\/red branch/);
  await expect(page).toHaveURL("/play/manufactoria/no-red");
  await page.goto("/?lvl=3");
  await expect(heading(page)).toHaveText("Quorum");
  await page.goto("/?ctm=Two_Blues;Add_two_blues.;r:rbb|:bb;5;1;0;");
  await expect(heading(page)).toHaveText("Two Blues");
  await page.goto("/?lvl=1&code=p12:6f3;");
  await expect(page.getByRole("main")).toContainText("This link cannot be opened");
});

test("a file of codes gets a report for each, and its correct machines are ranked", async ({
  page,
  context,
  server,
}) => {
  await server.account("Ada");
  await logIn(page, "Ada");
  await page.goto("/games/manufactoria/codes");
  const codes = [`?lvl=1&code=${straight}`, `?lvl=2&code=${straight}`, "?lvl=3&code=z12:6f3;", `?lvl=4&code=${noRed}`];
  await page
    .getByLabel("Or a file")
    .setInputFiles({ name: "codes.txt", mimeType: "text/plain", buffer: Buffer.from(codes.join("\n")) });
  const rows = page.locator(".mf-report > li");
  await expect(rows).toContainText([
    /Correct Straight Through.*3 parts, time 32,764/,
    /Wrong Doorkeeper.*Expected/,
    /Invalid.*Line 3/,
    /Correct Clear Skies/,
  ]);

  await button(page, "Put 2 on the leaderboards").click();
  await expect(page.getByText("Submitted")).toHaveCount(2);
  const [opened] = await Promise.all([context.waitForEvent("page"), rows.nth(1).getByRole("link").click()]);
  await expect(heading(opened)).toHaveText("Doorkeeper");
  await expect(cell(opened, "12:8")).toHaveAccessibleName(/Conveyor/);

  await page.goto("/leaderboards/manufactoria");
  await page.getByRole("link", { name: "All time" }).click();
  await expect(standings(page)).toHaveText([/^1Ada You332,764/]);
  await page.getByLabel("Variant").selectOption("no-red");
  await expect(standings(page)).toHaveText([/^1Ada You4/]);
});

test("a player writes a level, and can share it once they have solved it", async ({ page, newDevice }) => {
  const title = "<img src=x> 100% & Ünï";
  await page.goto("/games/manufactoria");
  await link(page, "Write a level").click();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Task").fill("Let <b>both</b> through.");
  await page.getByLabel("Board").selectOption("5");
  await page.getByLabel("Tape 1").fill("br");
  await exactButton(page, "Add an example").click();
  await page.getByLabel("Tape 2").fill("br");
  await page.getByLabel("Outcome 2").selectOption("Reject");
  await exactButton(page, "Solve it").click();
  await expect(page.getByRole("alert")).toContainText("contradicts");
  await page.getByLabel("Outcome 2").selectOption("Turn into");
  await page.getByLabel("Tape 2").fill("g");
  await page.getByLabel("Output 2").fill("g");
  await exactButton(page, "Solve it").click();
  await ready(page);

  await drag(page, "12:6", "12:8");
  await exactButton(page, "Import, share").click();
  await expect(page.getByLabel("This machine's code")).toHaveValue(straight);
  await expect(button(page, "Copy level link")).toBeHidden();
  await exactButton(page, "Close").click();
  await button(page, "Submit").click();

  // As on plain HTTP, where there is no clipboard API.
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await solved(page).getByRole("button", { name: "Copy level link" }).click();
  const friend = await newDevice();
  await friend.goto(await page.getByRole("textbox", { name: "Copy level link" }).inputValue());
  await expect(heading(friend)).toHaveText(title);
  await expect(friend.getByText("Let <b>both</b> through.")).toBeVisible();
  await expect(cell(friend, "12:6")).toHaveAccessibleName(/bare floor/);

  await link(page, "All levels").last().click();
  await expect(page.getByRole("region", { name: "Custom levels" })).toContainText(`Solved${title}`);
});
