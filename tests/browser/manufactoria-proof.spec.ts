import { expectAccessible } from "./support/axe";
import { exactButton, openLevel, pressKeys, solved, straight } from "./support/manufactoria";
import { expect, test } from "./support/test";

const proven = "Proven for every tape";
const writing = "r12:4f3;r12:5f3;r12:6f3;c12:7f3;c12:8f3;c12:9f3;c12:10f3;";

test("a machine is said to be proven only if it is, once solved and in a report", async ({ page }) => {
  await openLevel(page, "accept-all", straight);
  await pressKeys(page, "Control+Enter");
  await expect(solved(page)).toContainText(proven);
  await expectAccessible(page);

  await openLevel(page, "binary-times-eight", writing);
  await pressKeys(page, "Control+Enter");
  await expect(solved(page)).toContainText("Parts 7");
  await expect(solved(page)).not.toContainText(proven);

  await page.goto("/games/manufactoria/codes");
  await page.getByLabel("Codes", { exact: true }).fill(`?lvl=1&code=${straight}\n?lvl=12&code=${writing}`);
  await exactButton(page, "Check").click();
  const rows = page.locator(".mf-report > li");
  await expect(rows).toContainText([proven, "Correct"]);
  await expect(rows.last()).not.toContainText(proven);
});
