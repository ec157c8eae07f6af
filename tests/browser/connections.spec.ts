import { retryDelayMs } from "../../client-web/src/net/backoff";
import { storedProgress } from "../support/database";
import { sweep } from "../support/play";
import { expectBoard, pressRound, scoreSomething } from "./support/2048";
import { button, gauge, link, logIn, play, result, seated } from "./support/pages";
import { expect, test } from "./support/test";
import { Wire } from "./support/wire";

test("a second tab takes the seat, and the first does not take it back by itself", { tag: "@lag" }, async ({
  page,
  wire,
  context,
}) => {
  await play(page, "2048");
  const second = await context.newPage();
  const secondWire = await Wire.tap(second);
  await play(second, "2048");
  await expect(page.getByRole("alert")).toContainText("another tab");

  await wire.cut();
  await expect
    .poll(() => wire.received.filter(({ type }) => type === "joined").map(({ seat }) => seat))
    .toEqual([0, null]);
  await pressRound(page);
  await expectBoard(page, await scoreSomething(second, secondWire));
  expect(wire.actions).toEqual([]);

  await button(page, "Play here").click();
  await seated(page);
  await expect(second.getByRole("alert")).toContainText("another tab");
});

for (const lost of ["toServer", "toPage"]) {
  test(`moves made as the line drops count once, when what went ${lost} is lost`, { tag: "@lag" }, async ({
    page,
    wire,
    server,
  }) => {
    await play(page, "2048");
    const { match } = await wire.frame();
    const witness = await server.anonymous().watch(match);
    wire[lost] = () => undefined;
    await pressRound(page);
    await expect.poll(() => wire.actions).toHaveLength(4);
    if (lost === "toPage") await witness.frame(({ acks }) => acks[0] === 4);

    await wire.cut();
    await expectBoard(page, (await witness.frame(({ acks }) => acks[0] === 4)).state);
    await seated(page);
    await page.keyboard.press("ArrowLeft");
    await witness.frame(({ acks }) => acks[0] === 5);
    const numbers = wire.sent.filter(({ type }) => type === "input").map(({ n }) => n);
    expect(numbers).toEqual(lost === "toPage" ? [1, 2, 3, 4, 5] : [1, 2, 3, 4, 1, 2, 3, 4, 5]);
  });
}

test("a line that goes silent is noticed and replaced", { tag: "@lag" }, async ({ page, wire }) => {
  await page.clock.install();
  await play(page, "2048");
  wire.toPage = () => undefined;
  await expect(async () => {
    await page.clock.fastForward(4000);
    expect(wire.sent.some(({ type }) => type === "join")).toBe(true);
  }).toPass({ intervals: [100] });
  await seated(page);
  await scoreSomething(page, wire);
});

test("the late close of an old socket does not unseat the page", async ({ page, wire, server }) => {
  const old = await (await server.account("Ada")).start("2048");
  await logIn(page, "Ada");
  await play(page, "2048");
  await old.socket.close();
  await scoreSomething(page, wire);
  expect(wire.frames.at(-1).match).toBe(old.id);
});

test("leaving the page pauses Snake, and coming back resumes the same match", { tag: "@lag" }, async ({
  page,
  wire,
}) => {
  await play(page, "snake");
  await link(page, "Play").click();
  await link(page, "Play Snake").click();
  await expect(button(page, "Resume")).toBeVisible();
  expect(new Set(wire.frames.map(({ match }) => match)).size).toBe(1);
});

test("a watch link shows the present state, and the result once it is over", async ({ page, server }) => {
  const match = await (await server.account("Ada")).start("2048");
  await sweep(match);
  await page.goto(`/watch/${match.id}`);
  await expectBoard(page, match.latest.state);

  const { seats } = await match.resign();
  await expect(result(page)).toContainText("Ada has finished");
  await page.reload();
  await expect(result(page)).toContainText("Ada has finished");
  await expect(gauge(page, "Moves")).toHaveText(String(seats[0].measures.moves));
});

test("a snake that a crash interrupted comes back paused, then counts down by itself", { tag: "@lag" }, async ({
  page,
  server,
  wire,
}) => {
  await play(page, "snake");
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => [...storedProgress(server).values()].flatMap(({ log }) => log)).not.toEqual([]);
  await server.kill();
  await expect(page.getByRole("alert")).toContainText("Connection lost");
  const before = wire.frames.length;
  await server.start();

  const states = () => wire.frames.slice(before).map(({ state }) => state);
  await expect
    .poll(() => [...new Set(states().map(({ phase }) => phase))].slice(0, 3))
    .toEqual(["paused", "countdown", "running"]);
  expect(states().at(-1).pauses).toBe(0);
});

test("reconnecting waits twice as long each time up to 5 s, and never alike for a crowd", () => {
  for (const [failures, longest] of [
    [0, 250],
    [1, 500],
    [4, 4000],
    [5, 5000],
    [5000, 5000],
  ]) {
    const delays = Array.from({ length: 1000 }, () => retryDelayMs(failures) / longest);
    expect(Math.min(...delays)).toBeCloseTo(0.5, 1);
    expect(Math.max(...delays)).toBeCloseTo(1, 1);
  }
});
