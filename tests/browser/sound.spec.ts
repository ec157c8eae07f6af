import { move } from "../support/play";
import * as hanoi from "./support/hanoi";
import { exactButton } from "./support/manufactoria";
import { gauge, link, play, result, seated } from "./support/pages";
import { expect, test } from "./support/test";

const heard = (page) => page.evaluate("heard");
const silence = { devices: 0, notes: 0 };

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const heard = { devices: 0, notes: 0 };
    Object.assign(window, { heard });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.devices++;
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        super.start(when);
        heard.notes++;
      }
    };
  }),
);

test("a move and a win are heard, until sound is switched off for good", async ({ page }) => {
  await play(page, "hanoi", "discs-1");
  await hanoi.pressMoves(page, ["12"]);
  await expect.poll(() => heard(page)).toEqual({ devices: 1, notes: 1 });
  await hanoi.pressMoves(page, ["23"]);
  await expect(result(page)).toContainText("New personal best!");
  // Two moves, then four notes for the win and six for the best. A move hard on another's heels is left out.
  await expect.poll(async () => (await heard(page)).notes).toBeGreaterThanOrEqual(11);

  await exactButton(page, "Sound").click();
  await play(page, "hanoi", "discs-1");
  await expect(exactButton(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await hanoi.pressMoves(page, ["13"]);
  await expect(result(page)).toBeVisible();
  expect(await heard(page)).toEqual(silence);
});

test("Snake is silent before a gesture, and heard after the one that starts it", async ({ page }) => {
  await page.goto("/play/snake/classic");
  await expect(result(page)).toBeVisible();
  expect(await heard(page)).toEqual(silence);

  await page.goto("/");
  await link(page, "Play Snake").click();
  await seated(page);
  await expect.poll(async () => (await heard(page)).notes).toBeGreaterThan(0);
});

test("a spectator hears nothing", async ({ page, server }) => {
  const match = await (await server.guest()).start("2048");
  await page.goto(`/watch/${match.id}`);
  await page.locator(".screen").click();
  for (const to of ["left", "down", "right", "up"]) match.send(move(to));
  await expect(gauge(page, "Moves")).not.toHaveText("0");
  expect(await heard(page)).toEqual(silence);
});
