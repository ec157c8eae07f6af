import { expect, test } from "./support/test";

test("the policy blocks injected scripts and styles, and every test would hear of it", async ({ page, faults }) => {
  await page.goto("/");
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'injected'" }));
    document.body.append(Object.assign(document.createElement("style"), { textContent: "body { display: none }" }));
  });
  await expect.poll(() => faults.length).toBe(2);
  await expect(page.locator("body")).toBeVisible();
  expect(await page.title()).not.toBe("injected");
  faults.length = 0;
});
