import { finish2048 } from "../support/play";
import { overflow } from "./support/pages";
import { expect, test } from "./support/test";
import { logInAs } from "./support/together";

// Where no Chinese font is installed, only the second is as wide as such a name.
for (const letter of ["語", "W"]) {
  test(`a name of 24 times ${letter} stays inside its place on every page`, async ({ page, server, site }) => {
    const name = letter.repeat(24);
    const player = await server.account(name);
    const { match } = await finish2048(player, 0);
    const bot = await player.bot("機".repeat(24));
    const live = await player.start("2048");
    await logInAs(page, player, site);

    /** The boxes around the name that are wider than what holds them. */
    const spills = (elements: Element[]) =>
      elements.flatMap((element) => {
        const wider = [];
        for (let box = element; box.parentElement; box = box.parentElement) {
          const [own, outer] = [box, box.parentElement].map((one) => one.getBoundingClientRect());
          const holds = getComputedStyle(box.parentElement);
          const clipped = holds.overflowX !== "visible" || holds.display === "inline" || holds.display === "contents";
          if (!clipped && own.right > outer.right + 1) wider.push(box.className || box.tagName);
        }
        return wider;
      });
    const paths = ["/", "/watch", `/watch/${live.id}`, "/leaderboards/2048/classic", `/replay/${match}`, "/account"];
    for (const path of [...paths, `/players/${player.player.id}`, `/players/${bot.player.id}`]) {
      await page.goto(path);
      const shown = page.getByRole("main").getByText(name).filter({ visible: true });
      await expect(shown.first()).toBeVisible();
      await expect(page.locator(".loading")).toHaveCount(0);
      for (const width of [360, 1280]) {
        await page.setViewportSize({ width, height: 720 });
        await expect.poll(() => shown.evaluateAll(spills), `${path} at ${width}`).toEqual([]);
        await expect.poll(async () => (await overflow(page)).x, `${path} at ${width}`).toBe(0);
      }
    }
  });
}
