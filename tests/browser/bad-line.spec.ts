import { setTimeout as sleep } from "node:timers/promises";
import { freeze, thaw } from "../support/freeze";
import { boost } from "../support/play";
import { endMatch, pressRound, scoreSomething } from "./support/2048";
import { openLevel, ready } from "./support/manufactoria";
import { button, gauge, play, result, seated } from "./support/pages";
import { startRelay } from "./support/relay";
import { test as base, expect } from "./support/test";
import { openLobby } from "./support/together";

const test = base.extend<{ relay: Awaited<ReturnType<typeof startRelay>> }>({
  relay: async ({ server, addedRoundTripMs }, use) => {
    const relay = await startRelay(server.port, addedRoundTripMs);
    await use(relay);
    relay.close();
  },
  site: ({ relay }, use) => use(relay.url),
});

const cutOff = (page) => page.getByRole("alert").filter({ hasText: "Connection lost" });
/** Short of the 7 s after which any silent socket is given up, and long enough for a busy machine. */
const soon = { timeout: 4000 };

test("a Snake run that is cut for 3 s goes on as the same ranked match", { tag: "@lag" }, async ({
  page,
  wire,
  relay,
  server,
}) => {
  await play(page, "snake");
  const { match } = await wire.frame();
  const witness = await server.anonymous().watch(match);
  await page.keyboard.press("ArrowUp");
  await witness.frame(({ state }) => state.phase === "running");
  await relay.whileCut(() => Promise.all([sleep(3000), expect(cutOff(page)).toBeVisible(soon)]));
  const paused = witness.latest;
  expect(paused.state).toMatchObject({ phase: "paused", lost: true, snakes: [{ alive: true }] });

  await witness.frame(({ tick, state }) => tick > paused.tick && state.phase === "countdown");
  await expect(cutOff(page)).toBeHidden();
  expect(await witness.result()).toMatchObject({ match, ranked: true });
  expect(witness.latest.state).toMatchObject({ ending: "wall", pauses: 0 });
  await expect(result(page)).toContainText("You would be rank");
});

test("2048 says that it is cut off, and takes no moves until the line is back", { tag: "@lag" }, async ({
  page,
  wire,
  relay,
}) => {
  await play(page, "2048");
  await expect.poll(() => wire.received.some(({ type }) => type === "pong")).toBe(true);
  await relay.whileCut(async () => {
    await expect(cutOff(page)).toBeVisible(soon);
    for (let round = 0; round < 8; round++) await pressRound(page);
  });
  await seated(page);
  await expect(cutOff(page)).toBeHidden();
  expect(wire.actions).toEqual([]);
  await pressRound(page);
  await expect(gauge(page, "Moves")).not.toHaveText("0");
});

/** Past the moment in which the silence may be only a stall of the server. */
const untilCut = (page) => expect(page.locator(".match-layout")).toHaveAttribute("data-offline", "true");

const untilSocketGivenUp = (page) =>
  page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const { close } = WebSocket.prototype;
        WebSocket.prototype.close = function () {
          close.call(this);
          resolve();
        };
      }),
  );

for (const [line, goesOn] of [
  ["answers again", untilCut],
  ["is given up", untilSocketGivenUp],
] as const) {
  test.describe(`in a cut after which the line ${line}`, () => {
    test.beforeEach(async ({ page, wire }) => {
      await play(page, "2048");
      await scoreSomething(page, wire);
    });

    test("Start over waits, and starts one match", async ({ page, wire, relay }) => {
      const starts = () => wire.sent.filter(({ type }) => type === "start");
      await relay.whileCut(async () => {
        await expect(cutOff(page)).toBeVisible(soon);
        await button(page, "Start over").click();
        await page.getByRole("dialog").getByRole("button", { name: "Start over" }).click();
        await goesOn(page);
        await expect(cutOff(page)).toBeVisible();
        expect(starts()).toHaveLength(1);
      });
      await expect(gauge(page, "Moves")).toHaveText("0");
      await expect(cutOff(page)).toBeHidden();
      expect(starts()).toHaveLength(2);
    });

    test("End match waits, and ends it", async ({ page, relay }) => {
      await relay.whileCut(async () => {
        await expect(cutOff(page)).toBeVisible(soon);
        await endMatch(page);
        await goesOn(page);
      });
      await expect(result(page)).toContainText("You would be rank");
    });
  });
}

test.describe("while the server stalls", () => {
  // The page's own time stands still, so that a busy machine cannot make a short stall a long one.
  async function pressInStall(page, wire, server, afterNoticeMs: number) {
    await page.clock.install();
    await play(page, "2048");
    await expect.poll(() => wire.received.filter(({ type }) => type === "pong").length).toBeGreaterThan(1);
    await freeze(server);
    try {
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
      while (!(await cutOff(page).isVisible())) await page.clock.runFor(100);
      await pressRound(page);
      await page.clock.runFor(afterNoticeMs);
    } finally {
      thaw(server);
    }
    await expect(cutOff(page)).toBeHidden();
  }

  test("a few keys wait out a short stall", async ({ page, wire, server }) => {
    await pressInStall(page, wire, server, 200);
    await wire.stateAfter(4);
    expect(wire.actions).toHaveLength(4);
  });

  test("they are dropped after a longer one, and play goes on", async ({ page, wire, server }) => {
    await pressInStall(page, wire, server, 1500);
    expect(wire.actions).toEqual([]);
    await pressRound(page);
    await wire.stateAfter(4);
    expect(wire.received.filter(({ type }) => type === "error")).toEqual([]);
  });
});

test.describe("on a line of 1.2 s", () => {
  test.use({ addedRoundTripMs: 1200 });

  test("a slow answer is not taken for silence", async ({ page, wire }) => {
    test.slow();
    await play(page, "2048");
    await page.evaluate(() => {
      const note = () => document.querySelector(".notice") && document.body.classList.add("alarmed");
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    for (const count of [4, 8]) {
      await pressRound(page);
      await wire.stateAfter(count);
    }
    await expect(page.locator("body")).not.toHaveClass("alarmed");
  });

  test("Snake is not taken for lost after Play again, or after a pause", async ({ page, wire }) => {
    test.slow();
    await play(page, "snake");
    const first = await wire.frame();
    await button(page, "Play again").click({ timeout: 30_000 });
    const { match } = await wire.frame((frame) => frame.match !== first.match);
    await button(page, "Pause").click();
    const paused = await wire.frame((frame) => frame.match === match && frame.state.phase === "paused");
    await button(page, "Resume").click();
    const { state } = await wire.frame(
      (frame) => frame.match === match && frame.tick > paused.tick && frame.state.phase !== "countdown",
    );
    expect([state.pauses, state.lost_lines]).toEqual([1, undefined]);
    expect(state.phase).not.toBe("paused");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the controls of a race stay where they are through a cut", async ({ page, relay }) => {
    await openLobby(page, "2048", "classic", 2);
    await button(page, "Fill with bots").click();
    const place = await button(page, "End match").boundingBox();
    await relay.whileCut(async () => {
      await expect(cutOff(page)).toBeVisible(soon);
      expect(await button(page, "End match").boundingBox()).toEqual(place);
      await untilSocketGivenUp(page);
      expect(await button(page, "End match").boundingBox({ timeout: 1000 })).toEqual(place);
    });
  });

  test("a boost that is held in the arena outlasts a lost connection", async ({ page, wire }) => {
    await openLobby(page, "snake", "arena", 2);
    await button(page, "Fill with bots").click();
    await seated(page);
    await page.keyboard.down("Space");
    const { acks } = await wire.frame(({ state }) => state.snakes?.[0]?.boost);
    await wire.cut();
    await wire.frame((frame) => frame.acks[0] > acks[0] && frame.state.snakes[0].boost);
    expect(wire.actions).not.toContainEqual(boost(false));
  });

  test("a tap meant for Boost never ends a run, and End match asks first", { tag: ["@touch", "@lag"] }, async ({
    page,
    wire,
  }) => {
    await play(page, "snake");
    const { x, y, width, height } = await button(page, "Boost").boundingBox();
    // With its request to resume lost, the page stays as it is just after reconnecting.
    const dropInputs = (message) => (message.type === "input" ? undefined : message);
    Object.defineProperty(wire, "toServer", { get: () => dropInputs, set: () => {} });
    await wire.cut();
    await expect(button(page, "End match")).toBeVisible();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect.poll(() => wire.actions).toContainEqual(boost(true));

    await button(page, "End match").tap();
    await expect(page.getByRole("dialog")).toContainText("End this run");
    expect(wire.sent.filter(({ type }) => type === "resign")).toEqual([]);
    await page.getByRole("dialog").getByRole("button", { name: "End match" }).tap();
    await expect(result(page)).toContainText("Match ended");
  });
});

test("after a restart the older of two tabs still offers to play", async ({ page, context, server, wire }) => {
  await openLevel(page, "no-red");
  await expect.poll(async () => (await (await page.request.get("/api/v1/me/matches")).json()).matches).toHaveLength(1);
  await openLevel(await context.newPage(), "no-red");
  await expect(button(page, "Play here")).toBeVisible();
  await server.restart();
  await expect.poll(() => wire.received.some(({ type, seat }) => type === "joined" && seat === null)).toBe(true);
  await button(page, "Play here").click();
  await ready(page);
});
