import type { Page } from "@playwright/test";
import { finish2048, startPausedSnake } from "../support/play";
import { expectAccessible } from "./support/axe";
import { button, link, overflow, standings, submitCredentials } from "./support/pages";
import { expect, test } from "./support/test";
import { logInAs, openLobby } from "./support/together";

// The narrowest window that WCAG asks for, which is also a laptop's at 400% zoom.
const narrow = { width: 320, height: 568 };

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function check(page: Page, state?: string) {
  await expectAccessible(page, state);
  const usual = page.viewportSize();
  for (const size of [narrow, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    expect.soft((await overflow(page)).x, `${state ?? page.url()} at ${size.width} px`).toBe(0);
  }
  await page.setViewportSize(usual);
}

async function visit(page: Page, path: string, ...awaited: string[]) {
  await page.goto(path);
  for (const words of awaited) await expect(page.getByRole("main")).toContainText(words);
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await check(page);
}

test.describe("on a small phone", () => {
  test.use({ viewport: narrow });

  test("the pages of an empty server", async ({ page }) => {
    await visit(page, "/", "Nobody is playing", "Unclaimed");
    await visit(page, "/watch", "Nobody is playing");
    await visit(page, "/tv", "Waiting for a run", "Play at");
    await visit(page, "/daily", "No scores yet");
    await visit(page, "/play/snake/daily", "needs an account");
    await visit(page, "/leaderboards/sokoban/locking.1", "No scores yet");
    await visit(page, "/ranking", "What cannot be detected");
    await visit(page, "/games/snake", "Sprint");
    await visit(page, "/tournaments/new", "needs an account");
    await visit(page, "/nowhere", "no page");
    await visit(page, "/together", "Quick match");
    await button(page, "Join").click();
    await check(page, "half a code");
    await openLobby(page, "snake", "arena", 8);
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    await check(page);
  });

  test("making an account, and its dialogs", async ({ page }) => {
    await visit(page, "/login", "Welcome back");
    await button(page, "Forgot your password?").click();
    await check(page, "recovery");
    await page.goto("/account");
    await submitCredentials(page, "Ada", "short");
    await expect(page.getByRole("alert")).toBeVisible();
    await check(page, "a refused password");
    await submitCredentials(page, "Ada");
    await expect(page.getByRole("code")).toBeVisible();
    await check(page, "the recovery code");
    await button(page, "I have saved it").click();
    await expect(page.getByText("No best on an all-time leaderboard yet.")).toBeVisible();
    for (const name of ["Daily", "Your profile"]) await expect(link(page, name)).toBeVisible();
    await check(page);
    for (const setting of ["Change name", "Change password", "New recovery code", "End all logins", "Delete account"]) {
      await button(page, setting).click();
      await check(page, setting);
      await page.keyboard.press("Escape");
      await expect(button(page, setting)).toBeFocused();
    }
  });
});

test("the pages of a server in use", async ({ page, server }) => {
  const ada = await server.account("Ada");
  await finish2048(ada, 4);
  await finish2048(await server.account("W".repeat(24)), 4);
  await startPausedSnake(ada);
  await logInAs(page, ada, server.url);
  await visit(page, "/", "Ada", "Unclaimed");
  await visit(page, "/watch", "Ada");
  await visit(page, "/tv", "Ada");
  await visit(page, "/leaderboards/2048/classic", "Ada");
  await expect(standings(page)).toHaveCount(2);
  await visit(page, "/ratings/2048", "Nobody has a rating yet");
  await visit(page, "/standings/hanoi", "Nobody has points yet");
  await visit(page, "/play/2048/daily", "Start my one try");
  await visit(page, `/players/${ada.player.id}`, "Your bots");
  await page.getByLabel("Bot name").fill("Robo");
  await button(page, "Make a bot").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await check(page, "a bot's token");
  await button(page, "I have saved it").click();
  await button(page, "Delete").click();
  await check(page, "deleting a bot");
});

test("pages that are loading, offline or failed", async ({ page }) => {
  let answer = (_route) => {};
  await page.route("**/api/**", (route) => answer(route));
  await page.goto("/daily");
  await expect(page.getByText("Loading…")).toBeVisible();
  await check(page, "loading");

  answer = (route) => route.fulfill({ status: 500, json: { error: { code: "internal", message: "" } } });
  await visit(page, "/players/somebody", "went wrong");
  answer = (route) => route.abort();
  await visit(page, "/", "cannot be reached");
  await visit(page, "/daily", "cannot be reached");
  await expect(page).toHaveTitle("The hall is out of reach · Tickhall");
  answer = (route) => route.continue();
  await expect(page).toHaveTitle("Daily challenge · Tickhall");
});

test("a match and a replay have a heading while they load, and when they fail", async ({ page }) => {
  let answer = (_route) => {};
  await page.route("**/api/**", (route) => answer(route));
  await page.routeWebSocket(/\/ws(\?|$)/, () => {});
  const heading = page.getByRole("heading", { level: 1 });
  for (const path of ["/play/2048/classic", "/watch/some-match", "/replay/some-match"]) {
    await page.goto(path);
    await expect(heading, path).toHaveText("Tickhall");
  }
  answer = (route) => route.abort();
  await page.routeWebSocket(/\/ws(\?|$)/, (socket) => socket.close());
  for (const path of ["/play/2048/classic", "/watch/some-match", "/replay/some-match"]) {
    await page.goto(path);
    await expect(heading, path).toHaveText("The hall is out of reach");
  }
});

test("the keyboard can skip the header, and each new page takes the focus and is announced", async ({ page }) => {
  await page.goto("/");
  await expect(link(page, "Play Snake")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(link(page, "Skip to the content")).toBeFocused();
  await expect(link(page, "Skip to the content")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(link(page, "Today's challenge")).toBeFocused();
  await expect(page).toHaveURL("/");

  for (const [name, title] of [
    ["Watch", "Live now"],
    ["Leaderboards", "Snake · Classic · Leaderboard"],
    ["Log in", "Log in"],
  ]) {
    await page.getByRole("banner").getByRole("link", { name, exact: true }).press("Enter");
    await expect(page).toHaveTitle(`${title} · Tickhall`);
    await expect(page.locator("#arrival")).toHaveText(`${title} · Tickhall`);
    await expect(page.locator("main:focus-within")).toBeAttached();
  }
});

test("every stop of the Tab key has a ring, and nothing covers it", async ({ page }) => {
  await page.setViewportSize(narrow);
  for (const path of ["/", "/leaderboards"]) {
    await page.goto(path);
    await expect(page.getByText(/Unclaimed|No scores yet/).first()).toBeVisible();
    const stops = await page.locator("a, button, input, select").filter({ visible: true }).count();
    for (let stop = 0; stop < stops; stop++) {
      await page.keyboard.press("Tab");
      const { name, ...focus } = await page.locator(":focus").evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const middle = (Math.max(y, 0) + Math.min(y + height, innerHeight)) / 2;
        return {
          name: element.outerHTML.slice(0, 80),
          ring: getComputedStyle(element).outlineStyle,
          onTop: element.contains(document.elementFromPoint(x + width / 2, middle)),
        };
      });
      expect(focus, name).toEqual({ ring: "solid", onTop: true });
    }
  }
});
