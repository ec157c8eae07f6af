import { expectAccessible } from "./support/axe";
import { exactButton, importCode, ready, solved, verdict } from "./support/manufactoria";
import { button, link, logIn, overflow } from "./support/pages";
import { expect, test } from "./support/test";

const noBlue = "c13:6f0;p12:6f3;c12:7f3;c12:8f3;";
const startsWithRed = "p12:6f3;c13:6f3;c13:7f3;c13:8f0;c12:8f3;c12:7f3;";

async function submit(page, code: string) {
  await ready(page);
  await importCode(page, code);
  await button(page, "Submit").click();
}

test("an author's machine defines a level, and on a phone a hard-coded machine fails it", async ({
  page,
  server,
  newDevice,
}) => {
  await server.account("Anna");
  await logIn(page, "Anna");
  await page.goto("/games/manufactoria/write");
  await page.getByLabel("Title").fill("No blue");
  await page.getByLabel("Board").selectOption("5");
  await page.getByLabel("Tape 1").fill("rr");
  await exactButton(page, "Add an example").click();
  await page.getByLabel("Tape 2").fill("b");
  await page.getByLabel("Outcome 2").selectOption("Reject");
  await exactButton(page, "Solve it").click();
  await expect(page.getByText("Judged on its examples alone.")).toBeVisible();
  await submit(page, noBlue);

  const publishing = page.getByRole("dialog", { name: "Publish this level" });
  await expect(exactButton(page, "Let this machine define the task")).toBeVisible();
  await solved(page).getByRole("button", { name: "Publish" }).click();
  await expect(publishing).toContainText("Recommended: let your machine define the task");
  await page.keyboard.press("Escape");
  await exactButton(page, "Let this machine define the task").click();
  await page.getByLabel("Legal tapes").selectOption("even");
  await exactButton(page, "Define the task").click();
  await expect(page.getByRole("alert")).toContainText("Example 2, b, is not among the legal tapes.");
  await expectAccessible(page);
  await page.getByLabel("Legal tapes").selectOption("any");
  await exactButton(page, "Define the task").dblclick();

  await expect(solved(page)).toContainText("Proven for every tape");
  await solved(page).getByRole("button", { name: "Publish" }).click();
  await publishing.getByLabel("This level is my own to share.").check();
  await expect(page.getByRole("button", { name: "define the task" })).toHaveCount(0);
  await publishing.getByRole("button", { name: "Publish" }).click();
  await expect(link(page, "See it in the catalogue")).toBeVisible();

  const phone = await newDevice({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  await phone.goto("/games/manufactoria");
  await link(phone, "Players' levels").tap();
  await expect(phone.locator(".catalogue-card")).toContainText("Judged on all tapes");
  await link(phone, "No blue").tap();
  await expect(phone.getByText("Judged against its author's machine.")).toBeVisible();
  await phone.getByRole("main").getByRole("link", { name: "Play", exact: true }).tap();
  await submit(phone, startsWithRed);
  await expect(verdict(phone)).toContainText("This tape goes wrong");
  await expectAccessible(phone);
  expect((await overflow(phone)).x).toBe(0);
  await submit(phone, "c12:6f3;c13:7f0;p12:7f3;c12:8f3;");
  await expect(solved(phone)).toContainText("Proven for every tape");
});
