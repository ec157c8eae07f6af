import { askQuick, askRematch } from "../support/gathering";
import { inPhase } from "../support/play";
import { openLobby as openLobbyOf } from "../support/together";
import { expectAccessible } from "./support/axe";
import { button, link, result, seated } from "./support/pages";
import { expect, test } from "./support/test";
import { finalRows, lobbySeats, logInAs, matchOf, openLobby, places } from "./support/together";

/** The page and Ada have played an arena, which she left. */
async function finishArena(page, server) {
  const ada = await server.account("Ada");
  const match = await openLobby(page, "snake", "arena", 2);
  await (await ada.join(match)).resign();
  await expect(finalRows(page)).toHaveCount(2);
  return { ada, match };
}

test.describe("on a distant link", () => {
  test.use({ addedRoundTripMs: 100 });

  test("a double click on Start now leaves the host playing", { tag: "@touch" }, async ({ page, server, wire }) => {
    await (await server.guest()).join(await openLobby(page, "2048", "classic", 3));
    await expect(lobbySeats(page).nth(1)).not.toHaveText("Free seat");
    await button(page, "Start now").dblclick();
    await wire.frame(inPhase("running"));
    await seated(page);
    await expect(page.getByText("started without you")).toBeHidden();
  });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the code, the host's buttons and every seat are on the first screen", { tag: "@touch" }, async ({ page }) => {
    await openLobby(page, "snake", "arena", 8);
    await button(page, "Add a bot").click();
    await expect(lobbySeats(page).nth(1)).toContainText("Bolt");
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [button(page, "Start now"), lobbySeats(page).last(), button(page, "Copy link")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByText(/^\d{6}$/).first()).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });

  test("two taps on Add a bot add two bots", { tag: ["@touch", "@lag"] }, async ({ page }) => {
    await openLobby(page, "snake", "arena", 8);
    await button(page, "Add a bot").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button(page, "Add a bot").boundingBox();
    for (const taken of [2, 3]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(page.getByText(`${taken} of 8 seats taken`)).toBeVisible();
    }
  });
});

test("a guest is told that the host is away, and cannot start in their place", async ({ page, server }) => {
  const host = await openLobbyOf(await server.account("Ada"), "2048", "classic", 4);
  await page.goto(`/match/${host.id}`);
  await expect(lobbySeats(page)).toHaveCount(4);
  await host.socket.close();
  await expect(page.getByText("Waiting for Ada, who stays the host")).toBeVisible();
  await expect(button(page, "Fill with bots")).toBeHidden();
});

test("a code can be typed in Persian digits", async ({ page, server }) => {
  const lobby = await openLobbyOf(await server.guest(), "2048", "classic", 4);
  const { code } = await lobby.socket.next("lobby");
  const digits = [...code].map((digit) => "۰۱۲۳۴۵۶۷۸۹"[digit]);
  await page.goto("/join");
  await page.getByLabel("Got a code?").fill(`\u200f${digits.join("\u202f")}`);
  await button(page, "Join").click();
  expect(await matchOf(page)).toBe(lobby.id);
});

test("one on the result is told who wants a rematch, and then that it began", async ({ page, server }) => {
  const { ada, match } = await finishArena(page, server);
  const rematch = await askRematch(ada, match);
  await expect(result(page)).toContainText("Ready for a rematch: Ada");
  rematch.socket.send({ type: "add_bots", match: rematch.id });
  await expect(result(page)).toContainText("The rematch has started.");
  await expect(link(page, "Watch it")).toHaveAttribute("href", `/watch/${rematch.id}`);
  await expect(button(page, "Rematch")).toBeHidden();
});

test("a press on Rematch that crosses with its start leads to watching it", { tag: "@lag" }, async ({
  page,
  server,
}) => {
  await page.route("**/rematch", (route) => route.fulfill({ json: { rematch: null } }));
  const { ada, match } = await finishArena(page, server);
  const rematch = await askRematch(ada, match);
  rematch.socket.send({ type: "add_bots", match: rematch.id });
  await rematch.frame(inPhase("countdown"));
  await button(page, "Rematch").click();
  await expect(link(page, "Watch it")).toHaveAttribute("href", `/watch/${rematch.id}`);
});

test("one whose quick match began while their line was down waits in the next", { tag: "@lag" }, async ({
  page,
  server,
  wire,
}) => {
  const ada = await server.account("Ada");
  await logInAs(page, await server.account("Bob"), server.url);
  await page.goto("/together/hanoi");
  const missed = await matchOf(page);
  const other = await askQuick(ada);
  await expect(page.getByRole("timer")).toBeVisible();

  // The page knows of no start, as after a lost line: its seat is freed, and it hears nothing until the cut.
  wire.toPage = (message) => (message.type === "pong" ? message : undefined);
  const elsewhere = await (await server.login("Bob")).join(missed);
  await elsewhere.socket.close();
  await other.socket.next("lobby", ({ players }) => players.length === 1);
  other.socket.send({ type: "add_bots", match: missed });
  await other.frame(inPhase("countdown"));
  await wire.cut();
  await expect(page).not.toHaveURL(new RegExp(missed));
  await expect(page.getByText("Waiting for another player")).toBeVisible();
});

test("an arena's table has the time that each survived", async ({ page, server }) => {
  await finishArena(page, server);
  await expect(page.getByRole("columnheader")).toHaveText(["Place", "Player", "Survived", "Length"]);
  await expect(finalRows(page)).toHaveText([/\d:\d\d\.\d\d\+/, /^2Ada\d:\d\d\.\d+$/]);
});

test("a race's lobby and its countdown give the race's goal, and not the solo game's", async ({ page }) => {
  const guide = page.getByRole("region", { name: /^How to play/ });
  await openLobby(page, "2048", "classic", 2);
  await expect(guide).toContainText("Score the most");
  await openLobby(page, "hanoi", "scrambled-3", 2);
  await expect(guide).toContainText("moves do not count");
  await button(page, "Fill with bots").click();
  await expect(places(page)).toHaveCount(2);
  await expect(page.getByRole("main")).not.toContainText(/fewe(r|st) moves/);
});

test("the TV never breaks its address inside the port", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const [host, lines] of [
    ["192.168.100.100:8080", 1],
    ["games.some-long-name.example.org:18080", 2],
  ] as const) {
    await page.route("**/address", (route) => route.fulfill({ json: { lan_urls: [`http://${host}`] } }));
    await page.goto("/tv");
    const tops = await page.getByText(host, { exact: true }).evaluate((address) => {
      const [texts, range] = [document.createTreeWalker(address, NodeFilter.SHOW_TEXT), document.createRange()];
      const ofCharacters: number[] = [];
      while (texts.nextNode()) {
        for (let at = 0; at < texts.currentNode.textContent.length; at++) {
          range.setStart(texts.currentNode, at);
          range.setEnd(texts.currentNode, at + 1);
          ofCharacters.push(Math.round(range.getBoundingClientRect().top));
        }
      }
      return ofCharacters;
    });
    expect(new Set(tops.slice(host.indexOf(":"))).size).toBe(1);
    expect(new Set(tops.slice(0, host.indexOf(":"))).size).toBeLessThanOrEqual(lines);
  }
});
