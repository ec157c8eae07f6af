import { button, link, overflow, play, result } from "./support/pages";
import { expect, test } from "./support/test";

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [1280, 720],
]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, ...(width < 1000 && { hasTouch: true }) });

    test("the first screen offers Play, Watch and Leaderboards, and no page is too wide", async ({ page }) => {
      await page.goto("/");
      for (const name of ["Play Snake", "Play 2048", "Watch", "Leaderboards"]) {
        await expect(link(page, name)).toBeInViewport();
      }
      for (const path of ["/", "/watch", "/tv", "/daily", "/leaderboards/2048/classic", "/ratings/snake", "/account"]) {
        await page.goto(path);
        await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
        await expect(page.getByText("Loading…")).toHaveCount(0);
        expect((await overflow(page)).x, path).toBe(0);
      }
    });

    test("a board fills the window without scrolling, beside its result too", { tag: "@touch" }, async ({
      page,
      wire,
    }) => {
      const fits = async () => {
        await expect.poll(() => overflow(page)).toEqual({ x: 0, y: 0 });
        expect((await page.locator(".screen").boundingBox()).width).toBeGreaterThan(0.7 * Math.min(width, height));
      };
      wire.freezeAfterFirstFrame();
      await play(page, "snake");
      await fits();
      await play(page, "2048");
      await fits();
      await button(page, "End match").click();
      await expect(result(page)).toContainText("unranked");
      await fits();
    });
  });
}

test("an address that leads nowhere says so", async ({ page }) => {
  for (const [path, hint] of [
    ["/nowhere", "no page at this address"],
    ["/play/chess/classic", "no page at this address"],
    ["/leaderboards/snake/giant", "no page at this address"],
    ["/watch/nothing", "no such match"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(hint);
  }
  await link(page, "Back to the hall").click();
  await expect(link(page, "Play Snake")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("main")).toContainText("no such match");
});

test("a page says when the server is away, and recovers by itself", async ({ page, server }) => {
  await page.goto("/watch");
  await expect(page.getByText("Nobody is playing right now")).toBeVisible();
  await server.stop();
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
  await server.start();
  await (await server.account("Ada")).start("2048");
  await expect(page.getByRole("link", { name: "Ada" })).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a first match costs under 100 KiB, all from this server", async ({ page, site, wire }) => {
  wire.freezeAfterFirstFrame();
  await play(page, "snake");
  const loaded = await page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.toJSON()),
  );
  expect(loaded.filter(({ name }) => !name.startsWith(site))).toEqual([]);
  const kibibytes = loaded.reduce((bytes, { transferSize }) => bytes + transferSize, 0) / 1024;
  console.log(`A first match costs ${kibibytes.toFixed(1)} KiB.`);
  expect(kibibytes).toBeLessThan(100);
});
