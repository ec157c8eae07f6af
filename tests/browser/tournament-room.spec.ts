import type { Page } from "@playwright/test";
import { boost } from "../support/play";
import { expectAccessible } from "./support/axe";
import { button, gauge, link, overflow, result, seated, untilVariantsListed } from "./support/pages";
import { scan } from "./support/qr";
import { startScoredSnake } from "./support/runs";
import { expect, test } from "./support/test";
import { drawSeldom, logInAs } from "./support/together";

test.use({ askedForName: true });

const phone = { viewport: { width: 360, height: 640 } };
const ranks = (page: Page) => page.getByRole("region", { name: "Standings" }).getByRole("listitem");
const podium = (page: Page) => page.getByRole("region", { name: "Podium" });

/** Runs in the page. */
function countSlides() {
  const { animate } = Element.prototype;
  window.slides = 0;
  Element.prototype.animate = function (keyframes, timing) {
    if ("translate" in keyframes) window.slides++;
    return animate.call(this, keyframes, timing);
  };
}

async function enterAs(page: Page, name: string) {
  await expect(button(page, "Enter")).toHaveAccessibleDescription(/The host sees .* all your attempts/);
  await button(page, "Enter").click();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("row", { name }).filter({ hasText: "You" })).toBeVisible();
}

test("thirty named guests play Snake, from the QR code through a restart to the podium", async ({
  page: projector,
  server,
  site,
  newDevice,
}) => {
  const host = await server.account("Host");
  await logInAs(projector, host, site);
  await drawSeldom(projector);
  await projector.addInitScript(countSlides);
  await projector.setViewportSize({ width: 1024, height: 768 });
  await projector.goto("/");
  await link(projector, "Tournaments").click();
  await link(projector, "New tournament").click();
  await projector.getByLabel("Name").fill("Friday cup");
  await expect(projector.getByLabel("10 minutes")).toBeChecked();
  await untilVariantsListed(projector);
  await button(projector, "Make the tournament").dblclick();
  await link(projector, "Projector").click();
  const invitation = await scan(projector);
  const { tournaments } = await host.read("/tournaments?whose=mine");
  expect(tournaments).toHaveLength(1);
  const [{ id, code }] = tournaments;
  expect(invitation).toBe(`${site}/t/${code}`);

  // Her phone's clock is three hours fast.
  const mia = await newDevice({ ...phone, reducedMotion: "reduce" });
  await mia.addInitScript(countSlides);
  await mia.addInitScript("Date.now = ((now) => () => now() + 3 * 3600_000)(Date.now)");
  await mia.goto(invitation);
  await enterAs(mia, "Mia");
  await expect(gauge(mia, "Starts in")).toHaveText(/^[0-5]:\d\d$/);
  await expect(link(mia, "Play: Classic")).toBeHidden();

  const crowd = [];
  for (let number = 1; number <= 28; number++) {
    const guest = await server.anonymous().enter("/guests", { name: `Pupil ${number}` });
    expect((await guest.post(`/tournaments/${id}/entrants`, { code })).status).toBe(201);
    crowd.push(guest);
  }
  await expect(projector.getByRole("heading", { name: "29 entrants" })).toBeVisible();
  await button(projector, "Start now").click();
  await expect(gauge(projector, "Ends in")).toHaveText(/^(10:00|[89]:\d\d)$/);

  await link(mia, "Play: Classic").click();
  await seated(mia);
  await mia.keyboard.press("ArrowUp");
  await expect(gauge(mia, "Ends in")).toHaveText(/^(10:00|[89]:\d\d)$/);
  expect(await overflow(mia)).toEqual({ x: 0, y: 0 });
  await expect(result(mia)).toContainText("You are ranked 1 of 29.");
  await link(mia, "Tournament").click();
  await expect(gauge(mia, "Your rank")).toHaveText("1");
  await expect(ranks(projector).first()).toContainText("Mia");

  async function playBriefly(guest) {
    const match = await guest.start("snake");
    match.send(boost(true));
    await match.result();
    await match.socket.close();
  }
  const [leader, ...others] = crowd;
  const [leading] = await Promise.all([startScoredSnake(leader), ...others.slice(0, 13).map(playBriefly)]);
  await expect(projector.getByRole("region", { name: "Best run now" }).locator("bdi")).toHaveText("Pupil 1");
  await expectAccessible(projector, "running");

  await server.restart();
  await Promise.all(others.slice(13).map(playBriefly));
  const noah = await newDevice(phone);
  await noah.goto("/join");
  await noah.getByLabel("Got a code?").fill(await projector.locator(".tournament-code").innerText());
  await button(noah, "Join").click();
  await enterAs(noah, "Noah");
  await expect(projector.getByRole("heading", { name: "30 entrants" })).toBeVisible();
  await expectAccessible(noah, "entered late");
  await noah.close();

  // The rest of the ten minutes is cut short. The run that is still going then stops, and its score stands.
  await host.request("PUT", `/tournaments/${id}`, { ends_at: new Date(Date.now() + 2000).toISOString() });
  await expect(podium(projector)).toBeVisible();
  const { entries } = await host.read(`/tournaments/${id}`);
  expect(entries.filter(({ rank }) => rank)).toHaveLength(29);
  expect(entries.find(({ player }) => player.name === "Pupil 1").measures.score).toBeGreaterThanOrEqual(
    leading.latest.state.snakes[0].score,
  );
  const names = entries.map(({ player }) => player.name);
  await expect(ranks(projector).locator("bdi")).toHaveText(names.slice(0, 20));
  for (const page of [projector, mia]) await expect(podium(page).locator("li bdi")).toHaveText(names.slice(0, 3));
  await expect(gauge(mia, "Your rank")).toHaveText(String(entries[names.indexOf("Mia")].rank));
  expect(await projector.evaluate("slides")).toBeGreaterThan(0);
  expect(await mia.evaluate("slides")).toBe(0);
  await expect(mia.locator("[aria-live] table")).toHaveCount(0);
  await button(mia, "Show more").click();
  await expect(mia.locator(".standings tbody bdi")).toHaveText(names);
  expect(await overflow(projector)).toEqual({ x: 0, y: 0 });
  expect((await overflow(mia)).x).toBe(0);
  await expectAccessible(projector, "over");
});
