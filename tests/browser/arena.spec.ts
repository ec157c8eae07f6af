import { button, gauge, link, overflow, result, seated } from "./support/pages";
import { expect, test } from "./support/test";
import {
  drawSeldom,
  finalRows,
  flyLaps,
  inSlowMotion,
  lobbySeats,
  logInAs,
  matchOf,
  openLobby,
  places,
  tellPilot,
} from "./support/together";
import { touchScreen } from "./support/touch";

test("three meet by link and play while a fourth watches, one reloads, and all see the same standings", async ({
  page: host,
  newDevice,
  server,
}) => {
  test.slow(true, "Four browsers share the machine.");
  const [second, third, watcher] = [await newDevice(), await newDevice(), await newDevice()];
  const everyone = [host, second, third, watcher];
  for (const page of everyone) await drawSeldom(page);
  for (const page of [host, second, third]) await flyLaps(page);

  await host.goto("/");
  await link(host, "Make a private lobby").click();
  await host.getByRole("region", { name: "Snake" }).getByRole("link", { name: "Make a private lobby" }).click();
  const id = await matchOf(host);
  const address = await host.locator(".lobby-address").textContent();
  for (const [index, page] of [second, third].entries()) {
    await page.goto(address);
    await expect(lobbySeats(page).nth(index + 1)).toContainText("You");
  }
  await watcher.goto(`/watch/${id}`);
  await expect(watcher.getByText("3 of 8 seats taken")).toBeVisible();
  const names = await lobbySeats(watcher).locator("bdi").allTextContents();
  const seen = await (await server.guest()).watch(id);

  await button(host, "Start now").click();
  await seen.frame(({ state }) => state.phase === "running");
  await tellPilot(host, "reload");
  const dropped = await seen.frame(({ state }) => state.snakes[0]?.away);
  // Unsteered, the snake is 5.5 s from the wall, which a busy machine may need for the reload alone.
  await inSlowMotion(server, seated(host));
  const back = await seen.frame(({ acks, state }) => acks[0] > dropped.acks[0] || state.snakes[0]?.death);
  expect(back.state.snakes[0]).toMatchObject({ alive: true });
  expect(back.state.snakes[0].away).toBeUndefined();

  await tellPilot(third, "letGo");
  await seen.frame(({ state }) => state.snakes[2]?.death);
  for (const page of [third, watcher]) {
    await expect(places(page).last()).toContainText(names[2]);
    await expect(places(page).last()).toContainText("Hit the wall");
  }
  await expect(third.locator(".banner")).toHaveText("Hit the wall");
  await tellPilot(second, "letGo");

  await expect(result(host)).toContainText("You win!");
  await expect(result(watcher)).toContainText(`${names[0]} wins`);
  await expect(finalRows(host).locator("bdi")).toHaveText(names);
  const standings = await finalRows(host).allTextContents();
  for (const page of everyone) await expect(finalRows(page)).toHaveText(standings);
  await expect(link(watcher, "Replay")).toHaveAttribute("href", `/replay/${id}`);
  await expect(button(watcher, "Rematch")).toBeHidden();
});

test("a host plays against labelled bots, and a rematch keeps them", { tag: "@lag" }, async ({ page }) => {
  const first = await openLobby(page, "snake", "arena", 3);
  await expect(button(page, "Start now")).toBeDisabled();
  await button(page, "Add a bot").click();
  await expect(lobbySeats(page).nth(1)).toContainText("House bot");
  await expect(button(page, "Start now")).toBeEnabled();
  await page.goto("/together/snake/arena?seats=2");
  const second = await matchOf(page);
  expect(second).not.toBe(first);
  await button(page, "Fill with bots").click();

  // Nobody steers, so it ends at the wall at the latest.
  await expect(finalRows(page)).toHaveCount(2);
  await expect(finalRows(page).filter({ hasText: "House bot" })).toHaveCount(1);
  await button(page, "Rematch").click();
  await expect(page).not.toHaveURL(new RegExp(second));
  await expect(finalRows(page).filter({ hasText: "House bot" })).toHaveCount(1);
  await expect(link(page, "Replay")).toHaveAttribute("href", `/replay/${await matchOf(page)}`);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("an arena of eight fits the screen, and takes swipes and boost", { tag: "@touch" }, async ({
    page,
    wire,
    server,
  }) => {
    await logInAs(page, await server.account("A rather long name, this"), server.url);
    await openLobby(page, "snake", "arena", 8);
    expect((await overflow(page)).x).toBe(0);
    // The page stays in the countdown, so the snake never dies under a slow test.
    let counting = false;
    wire.toPage = (message) => {
      if (counting && (message.type === "frame" || message.type === "result")) return undefined;
      counting ||= message.state?.phase === "countdown";
      return message;
    };
    await button(page, "Fill with bots").click();
    await expect(places(page)).toHaveCount(8);
    await expect(gauge(page, "Time left")).toHaveText(/^[23]:\d\d$/);
    await expect.poll(() => overflow(page)).toEqual({ x: 0, y: 0 });
    expect((await page.locator(".screen").boundingBox()).width).toBeGreaterThan(300);
    await expect(button(page, "Pause")).toBeHidden();

    const screen = await touchScreen(page);
    await screen.press(1, button(page, "Boost"));
    await screen.swipe(page.locator(".screen"), 0, 60);
    await screen.lift(1);
    await expect
      .poll(() => wire.actions)
      .toEqual([
        { kind: "boost", on: true },
        { kind: "turn", to: "down" },
        { kind: "boost", on: false },
      ]);
  });
});
