import { sweep } from "../support/play";
import { expectAccessible } from "./support/axe";
import { openLevel, straight } from "./support/manufactoria";
import { button, link, play, seated } from "./support/pages";
import { scan } from "./support/qr";
import { expect, test } from "./support/test";
import { logInAs, openLobby } from "./support/together";

const onlyHere = "Only this computer can open that address";

test.describe("on every interface", () => {
  test.use({ flags: "--host 0.0.0.0", colorScheme: "dark" });

  test("a projector that shows localhost gives phones the LAN address", async ({ page, server }) => {
    const [lan] = (await server.anonymous().read("/address")).lan_urls;
    test.skip(!lan, "This machine is on no network.");
    const id = await openLobby(page, "snake", "arena", 8);
    expect(await scan(page)).toBe(`${lan}/match/${id}`);
    await expect(page.getByText(`Go to ${new URL(lan).host}/join`)).toBeVisible();
    await expect(page.getByText(onlyHere)).toBeHidden();
    await page.goto("/tv");
    expect(await scan(page)).toBe(lan);
    await expect(page.getByText(`Play at ${new URL(lan).host}`)).toBeVisible();
  });

  test("links that are copied on localhost have the LAN address", async ({ page, server }) => {
    const [lan] = (await server.anonymous().read("/address")).lan_urls;
    test.skip(!lan, "This machine is on no network.");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    async function copyWatchLink() {
      await page.getByRole("button", { name: /^(Copy watch link|Copied)/ }).click();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    await play(page, "2048");
    await expect.poll(copyWatchLink).toContain(`${lan}/watch/`);
    await openLevel(page, "no-red", straight);
    await button(page, "Import, share").click();
    await expect.poll(() => page.locator("#own-code").inputValue()).toContain(`${lan}/?`);
    await expect.poll(copyWatchLink).toContain(`${lan}/watch/`);
  });
});

test("a server that nobody else can reach says how to change that", async ({ page }) => {
  await openLobby(page, "2048", "classic", 2);
  await expect(page.getByText(onlyHere)).toContainText("--host");
  await page.goto("/tv");
  await expect(page.getByText(onlyHere)).toContainText("--host");
});

test.describe("with a public address", () => {
  test.use({ flags: "--public-url https://hall.example" });

  test("a page on localhost shows that address, and leads there", async ({ page }) => {
    const way = link(page, "Open hall.example");
    await page.goto("/tv");
    expect(await scan(page)).toBe("https://hall.example");
    await expect(way).toHaveAttribute("href", "https://hall.example/tv");
    await page.goto("/together/snake/arena?seats=4");
    await expect(way).toHaveAttribute("href", "https://hall.example/together/snake/arena?seats=4");
  });
});

test.describe("with room for one", () => {
  test.use({ flags: "--max-sockets 1" });

  test("a player is told that the server is full, and gets in once there is room", async ({ page, server }) => {
    const ada = await server.account("Ada");
    const occupant = await ada.connect();
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("/play/2048/classic");
    await expect(page.getByRole("alert")).toContainText("The server is full. Try again");

    await logInAs(page, ada, server.url);
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText(/The server is full. This page gets in by itself/);
    await expect(link(page, "Skip to the content")).not.toBeInViewport();
    await occupant.close();
    await seated(page);
    await expect(page.getByRole("alert")).toBeHidden();
  });

  test("the live list of a page that is turned away keeps up", async ({ page, server }) => {
    const ada = await server.account("Ada");
    const match = await ada.start("2048");
    await sweep(match);
    await page.goto("/");
    const row = page.locator(`a[href="/watch/${match.id}"]`);
    await expect(row).toBeVisible();
    await expect(page.getByRole("alert")).toContainText("The server is full");
    await match.resign();
    await expect(row).toBeHidden({ timeout: 15_000 });
  });

  test("a page that is turned away stays accessible", async ({ page, server }) => {
    await server.anonymous().connect();
    await page.goto("/leaderboards");
    await expect(page.getByRole("alert")).toContainText("The server is full");
    await expectAccessible(page);
  });
});
