import { lookColours } from "../../client-web/src/ui/display/looks";
import { overlappingIn, recordPictures, wordsIn } from "./support/canvas";
import { button, play } from "./support/pages";
import { expect, test } from "./support/test";
import { openLobby } from "./support/together";

test.use({ viewport: { width: 360, height: 640 } });

/** Gives the page one frame of a full arena, with the heads where `headOf` says, and no later one. */
async function showArena(page, wire, headOf: (seat: number) => number[], dead = -1) {
  await openLobby(page, "snake", "arena", 8);
  let shown = false;
  wire.toPage = (message) => {
    if (shown) return message.type === "pong" ? message : undefined;
    if (message.state?.phase !== "countdown") return message;
    shown = true;
    const snakes = message.state.snakes.map((snake, seat) => {
      const [x, y] = headOf(seat);
      if (seat === dead) return { ...snake, points: [], alive: false, death: "wall", rank: 8 };
      return { ...snake, heading: "up", points: [0, 200].map((behind) => [x, y + behind]) };
    });
    // A paused field stands still, and is drawn beneath its cover.
    return { ...message, state: { ...message.state, phase: "paused", snakes } };
  };
  await button(page, "Fill with bots").click();
}

const snakeWidth = ({ lines }) => lines.find(({ colour }) => lookColours.includes(colour))?.width;
const spread = (seat: number) => [200 + seat * 280, 300 + seat * 240];

test("a phone follows its snake into a corner, with a minimap, and a large screen shows all", async ({
  page,
  wire,
}) => {
  const picture = await recordPictures(page);
  await showArena(page, wire, spread);
  await expect.poll(async () => wordsIn(await picture())).toContain("You");
  const close = await picture();
  expect(snakeWidth(close)).toBeGreaterThanOrEqual(8);
  expect(close.hasMinimap).toBe(true);
  const you = close.texts.find(({ words }) => words === "You");
  expect(Math.hypot(you.right - close.width / 2, you.top - close.height / 2)).toBeLessThan(close.width / 5);
  expect(close.texts.length).toBeLessThan(8);

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(async () => wordsIn(await picture())).toHaveLength(8);
  expect((await picture()).hasMinimap).toBe(false);
});

test("a player who is out sees the whole arena", async ({ page, wire }) => {
  const picture = await recordPictures(page);
  await showArena(page, wire, spread, 0);
  await expect.poll(async () => wordsIn(await picture())).toHaveLength(7);
  expect((await picture()).hasMinimap).toBe(false);
});

test("labels in a huddle never overlap, and one's own is the last to go", async ({ page, wire }) => {
  const picture = await recordPictures(page);
  await showArena(page, wire, (seat) => [1000 + (seat % 2) * 90, 1000 + Math.floor(seat / 2) * 40]);
  await expect.poll(async () => wordsIn(await picture())).toContain("You");
  const huddle = await picture();
  expect(huddle.texts.length).toBeGreaterThan(2);
  expect(overlappingIn(huddle)).toEqual([]);
});

test("a solo field fits a phone whole", async ({ page, wire }) => {
  const picture = await recordPictures(page);
  wire.freezeAfterFirstFrame();
  await play(page, "snake");
  await expect.poll(async () => snakeWidth(await picture())).toBeGreaterThan(6);
  expect((await picture()).hasMinimap).toBe(false);
});
