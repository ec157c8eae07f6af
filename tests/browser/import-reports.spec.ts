import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { bringFile, textFile, twoLevels } from "./support/files";
import { ready, straight } from "./support/manufactoria";
import { button, link, logIn, seated } from "./support/pages";
import { expect, test } from "./support/test";

const report = (page: Page) => page.getByRole("region", { name: "What was read" });
const rows = (page: Page) => page.locator(".mf-report > li");
const correct = `?lvl=1&code=${straight}`;

async function checkCodes(page: Page, codes: string[]) {
  await page.goto("/games/manufactoria/codes");
  await page.getByLabel("Or a file").setInputFiles(textFile(Buffer.from(codes.join("\n"))));
  await expect(rows(page)).toHaveCount(codes.length);
}

test("Back and a reload return to a Sokoban file's report", async ({ page }) => {
  await bringFile(page, twoLevels("Cellar", "\n####\n#@ #\n####\n"));
  await link(page, "Play the first").click();
  await seated(page);
  await page.goBack();
  await expect(report(page)).toContainText("The board has no box.");
  await expectAccessible(page);
  await page.reload();
  await expect(report(page)).toContainText("The board has no box.");
});

test("the report names the encoding that was used, even of a single level", async ({ page }) => {
  // "倉庫番の最初の問題です。がんばってください" in Shift_JIS.
  const title = Buffer.from(
    "91718cc994d482cc8dc58f8982cc96e291e882c582b7814282aa82f182ce82c182c482ad82be82b382a2",
    "hex",
  );
  await bringFile(page, textFile(Buffer.concat([Buffer.from("#####\n#@$.#\n#####\nTitle: "), title])));
  await expect(report(page)).toContainText("Read as Japanese (Shift JIS).");
  await link(page, "Play the first").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("倉庫番の最初の問題です");
});

test("Back returns to one's place in a report of codes, which the next player does not see", async ({
  page,
  server,
}) => {
  const custom = `?lvl=32&code=${straight}&ctm=Last_One;Let_all_through.;r:*;5;1;0;`;
  await checkCodes(page, [...Array(30).fill(correct), custom]);
  await rows(page).nth(29).getByRole("button", { name: "Submit" }).click();
  await expect(rows(page).nth(29)).toContainText("Submitted");
  await rows(page).last().getByRole("button", { name: "Open" }).click();
  await ready(page);
  await page.goBack();
  await expect(rows(page).last()).toBeInViewport();
  await page.reload();
  await expect(rows(page).nth(29)).toContainText("Submitted");

  const address = page.url();
  await server.account("Ben");
  await page.request.delete("/api/v1/logins/current");
  await logIn(page, "Ben");
  await page.goto(address);
  await expect(page.getByRole("banner")).toContainText("Ben");
  await expect(page.getByLabel("Or a file")).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
});

test("a guest who submits codes is told that nobody else sees them", async ({ page }) => {
  await checkCodes(page, [correct]);
  await expect(page.getByText("nobody else sees these on the leaderboards")).toBeVisible();
  await button(page, "Submit 1").click();
  await expect(rows(page)).toContainText(["Submitted, for you alone"]);
});

for (const [path, field, contents, answer] of [
  ["sokoban/bring", "Choose a file", twoLevels("Cellar").buffer, "2 levels ready to play."],
  ["manufactoria/codes", "Or a file", correct, "1 of 1 code correct"],
] as const) {
  test(`on ${path} a slow upload shows its progress, can be cancelled, and outlasts 20 s`, async ({
    page,
    context,
  }) => {
    const line = await context.newCDPSession(page);
    await line.send("Network.enable");
    const setSpeed = (uploadThroughput: number) =>
      line.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 0,
        downloadThroughput: -1,
        uploadThroughput,
      });
    const file = textFile(Buffer.from(`${contents}${"\n".padStart(1024).repeat(768)}`));
    await page.clock.install();
    await page.goto(`/games/${path}`);
    await setSpeed(24 * 1024);
    await page.getByLabel(field).setInputFiles(file);
    await expect(page.getByRole("progressbar", { name: /Sending the file: [1-9]\d?%/ })).toBeVisible();
    await button(page, "Cancel").click();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);

    await page.getByLabel(field).setInputFiles(file);
    await expect(page.getByRole("progressbar", { name: /Sending the file: [1-9]\d?%/ })).toBeVisible();
    await page.clock.fastForward(30_000);
    await setSpeed(-1);
    await expect(page.getByText(answer)).toBeVisible();
  });
}
