import { inPhase } from "../support/play";
import { expectAccessible } from "./support/axe";
import { overlappingIn, recordPictures, wordsIn } from "./support/canvas";
import { button, gauge, link, overflow, result } from "./support/pages";
import { expect, test } from "./support/test";
import { drawSeldom, finalRows, lobbySeats, logInAs, matchOf } from "./support/together";
import { touchScreen } from "./support/touch";
import { Wire } from "./support/wire";

const phoneSize = { width: 360, height: 640 };
const field = (page) => page.getByRole("img", { name: "The Snake field" });
const leaders = (page) => page.getByRole("list", { name: "Leaders" }).getByRole("listitem");
const follow = (page) => page.getByRole("combobox", { name: "Follow" });

test("a phone plays a royale of 40 while its host and the TV watch, through a restart", async ({
  page: host,
  wire,
  newDevice,
  server,
  site,
}) => {
  test.slow(true, "Three browsers share the machine, and a snake must reach the wall.");
  const [phone, tv] = [await newDevice({ hasTouch: true, isMobile: true }), await newDevice()];
  for (const page of [host, phone, tv]) await drawSeldom(page);
  await phone.setViewportSize(phoneSize);
  const [phoneWire, tvWire] = [await Wire.tap(phone), await Wire.tap(tv)];
  const picture = await recordPictures(phone);
  await tv.goto("/tv");

  await host.goto("/together");
  const offer = host.getByRole("region", { name: "Royale" });
  await offer.getByLabel("Seats").fill("40");
  await offer.getByLabel("I only host").check();
  await button(host, "Open a royale").click();
  const id = await matchOf(host);
  await expect(host.getByText("0 of 40 seats taken")).toBeVisible();
  await logInAs(phone, await server.account("Anna"), site);
  await phone.goto(`/join/${await host.locator(".lobby-code").textContent()}`);
  await expect(phone.getByText("You are in as Anna")).toBeVisible();
  await expect(lobbySeats(host)).toHaveText(["Anna"]);
  const seen = await server.anonymous().watch(id);
  await button(host, "Fill with bots").click();

  await expect(gauge(phone, "Alive")).toHaveText("40");
  await follow(host).selectOption("Anna");
  await expect(host.getByText("Following Anna")).toBeVisible();
  await expect.poll(async () => wordsIn(await picture())).toContain("You");
  expect((await picture()).hasMinimap).toBe(true);
  expect(await overflow(phone)).toEqual({ x: 0, y: 0 });
  await tvWire.frame(({ match }) => match === id);

  await seen.frame(inPhase("running"));
  await server.stop();
  await expect(phone.getByRole("alert")).toBeVisible();
  for (const each of [wire, phoneWire, tvWire]) each.received.length = 0;
  await server.start();
  const { state } = await phoneWire.frame(inPhase("countdown"));
  await expect(phone.getByRole("alert")).toBeHidden();
  const screen = await touchScreen(phone);
  const upright = ["up", "down"].includes(state.snakes[0].heading);
  await screen.swipe(field(phone), upright ? 60 : 0, upright ? 0 : 60);
  await screen.press(1, button(phone, "Boost"));
  await phoneWire.frame(({ state }) => state.snakes[0].heading === (upright ? "right" : "down"));
  await wire.frame(({ state }) => state.phase === "running" && state.snakes[0].seat === 0 && state.map);
  await tvWire.frame(({ match, state }) => match === id && state.phase === "running");
  await expect(field(tv)).toBeVisible();
  await expect(gauge(tv, "Alive")).toContainText(/\d/);
  await follow(host).selectOption("Whole field");
  await expect(leaders(host)).toHaveCount(10);

  await expect(phone.locator(".banner")).toBeVisible({ timeout: 60_000 });
  await screen.lift(1);
  const { rank } = phoneWire.frames.at(-1).state.snakes[0];
  await expect(phone.locator(".banner")).toContainText(`Place ${rank}`);
  await expect(phone.getByText(/^Following /)).toBeVisible();
  expect(overlappingIn(await picture())).toEqual([]);
  await button(phone, "Skip to the result").click();

  const own = finalRows(phone).filter({ hasText: "Anna" });
  await expect(own).toBeInViewport();
  await expect(own.locator(".rank")).toHaveText(String(rank));
  await expect(result(host).getByRole("heading")).toHaveText(await result(phone).getByRole("heading").textContent());
  await button(phone, "All 40 places").click();
  await expect(phone.getByRole("dialog").locator(".final-alive")).toHaveCount(phoneWire.frames.at(-1).state.alive);
  await button(host, "Rematch").click();
  await expect(host.getByText("39 of 40 seats taken")).toBeVisible();
  await expect(button(host, "Start now")).toBeVisible();
});

test("a royale of 1,000 has a short lobby, standings that open at one's own row, and a replay that follows", async ({
  page,
  server,
  site,
}) => {
  test.slow(true, "The server runs a thousand snakes.");
  await drawSeldom(page);
  await logInAs(page, await server.account("Anna"), site);
  await page.goto("/together/snake/royale?seats=1000");
  const id = await matchOf(page);
  const again = await (await server.login("Anna")).watch(id);
  again.socket.send({ type: "add_bots", match: id, count: 299 });
  await expect(page.getByText("300 of 1,000 seats taken")).toBeVisible();
  await expect(lobbySeats(page)).toHaveCount(61);
  await expect(lobbySeats(page).last()).toHaveText("and 240 more");
  await expectAccessible(page);

  await button(page, "Fill with bots").click();
  await expect(gauge(page, "Alive")).toBeVisible();
  await again.frame(inPhase("running"));
  await link(page, "Leave match").click();
  await page.getByRole("dialog").getByRole("button", { name: "Leave match" }).click();
  await again.result();

  await page.goto(`/watch/${id}`);
  await expect(finalRows(page).filter({ hasText: "Anna" })).toBeInViewport();
  await button(page, "All 1,000 places").click();
  const all = page.getByRole("dialog").locator("tbody tr");
  await expect(all).toHaveCount(1000);
  await expect(all.last()).toContainText("Anna");
  await expect(all.last()).toBeInViewport();
  await page.keyboard.press("Escape");

  await link(page, "Replay").click();
  await expect(gauge(page, "Alive")).toHaveText("1,000");
  await page.keyboard.press("Home");
  await follow(page).selectOption("Cog 7");
  await expect(page.getByText("Following Cog 7")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("End");
  await expect(gauge(page, "Alive")).not.toHaveText("1,000");
  await expect(page.getByRole("list", { name: "Final result" }).getByRole("listitem").last()).toContainText("Anna");
});

test("a player is warned of the walls, and told when they stand in the way", async ({ page, wire }) => {
  await page.goto("/together/snake/royale?seats=12");
  await matchOf(page);
  // The snake stands just outside the next walls for as long as the test takes.
  let first: { tick: number; state };
  let margin = 100;
  wire.toPage = (message) => {
    if (message.type === "result") return undefined;
    if (message.state?.phase !== "countdown" && !(first && message.state)) return message;
    first ??= message;
    const [x, y] = first.state.snakes[0].points[0];
    const closing = {
      to: [x + margin, y - 500, x + 900, y + 500],
      starts_at: message.tick + 300,
      ends_at: message.tick + 900,
    };
    return {
      ...message,
      state: {
        ...first.state,
        phase: "running",
        starts_at: 0,
        closing,
        bounds: [x - 500, y - 2000, x + 2000, y + 2000],
      },
    };
  };
  await button(page, "Fill with bots").click();
  await expect(page.locator(".snake-walls")).toHaveText(/Walls close in \d s\. Head inwards!/);
  await expect(page.locator("[aria-live]", { hasText: "The walls will soon close. Head inwards!" })).toBeAttached();
  await expect(leaders(page)).toHaveCount(3);
  margin = -100;
  await expect(page.locator(".snake-walls")).toHaveText(/Walls close in \d s\.\s*$/);
  await expectAccessible(page);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("numbered house bots keep their numbers", async ({ page }) => {
    await page.goto("/together/snake/royale?seats=20");
    await button(page, "加 10 个机器人").click();
    await expect(page.getByRole("list", { name: "座位" }).locator("bdi").first()).toHaveText("齿轮 2");
  });
});
