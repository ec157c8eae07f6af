import { untilStored } from "../support/play";
import { expectAccessible } from "./support/axe";
import { overflow, result } from "./support/pages";
import { playBoard, pressMoves, tool } from "./support/sokoban";
import { expect, test } from "./support/test";
import { tours } from "./support/tours";

const upright = { width: 360, height: 640 };
const sideways = { width: 640, height: 360 };
const desktop = { width: 1280, height: 720 };

/** A page with no board, or with a dialog over it, only has to be no wider than the window. */
async function expectBoardFits(page, state: string) {
  const { width, height } = page.viewportSize();
  const message = `${state} at ${width} by ${height}`;
  await expect.poll(async () => (await overflow(page)).x, message).toBe(0);
  const board = page.locator(".match-layout > .board-area, .workshop > .mf-board-area");
  if ((await board.count()) === 0 || (await page.getByRole("dialog").isVisible())) return;
  await page.evaluate(() => scrollTo(0, 0));
  await expect(board, message).toBeInViewport({ ratio: 0.99 });
  // Under a replay and a workshop there is more to scroll to.
  if (await page.locator(".replay-player, .workshop").isVisible()) return;
  await expect.poll(async () => (await overflow(page)).y, message).toBe(0);
}

test.use({ newcomer: true, viewport: upright, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

for (const [name, tour] of Object.entries(tours)) {
  test(`every state of ${name} passes axe-core, and its board fits the window`, { tag: "@touch" }, async ({
    page,
    server,
    wire,
    site,
  }) => {
    test.slow();
    async function look(state: string) {
      await expectAccessible(page, state);
      for (const size of [desktop, sideways, upright]) {
        await page.setViewportSize(size);
        await expectBoardFits(page, state);
      }
    }
    await tour({ page, server, wire, site, look });
  });
}

test("a spectator is told that the player is a bot", async ({ page, server }) => {
  const robo = await (await server.account("Ada")).bot("Robo");
  const workshop = await robo.start("manufactoria", "no-red");
  await untilStored(robo, workshop);
  await page.goto(`/watch/${workshop.id}`);
  await page.getByRole("button", { name: "Watch anyway" }).click();
  await expect(page.getByText("Watching Robo (bot)")).toBeVisible();
  const match = await robo.start("2048");
  await page.goto(`/watch/${match.id}`);
  await expect(page.getByRole("heading", { name: "Robo" })).toContainText("Bot");
  await match.resign();
  await expect(result(page)).toContainText("Robo (bot) has finished");
});

test("a stuck box is named on the board until the push is undone", async ({ page, server }) => {
  await playBoard(page, server, "#######\n# $@$.#\n#    .#\n#######");
  await pressMoves(page, "l");
  await expect(page.locator(".banner")).toHaveText("A box is stuck.");
  await tool(page, "Undo").click();
  await expect(page.locator(".banner")).toBeHidden();
});
