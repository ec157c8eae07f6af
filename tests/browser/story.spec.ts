import { button, gauge, link, result, seated, standings, submitCredentials } from "./support/pages";
import { steerToFood } from "./support/snake";
import { expect, test } from "./support/test";

test("a newcomer plays Snake, is watched, and is ranked through two restarts", async ({ page, newDevice, server }) => {
  const watcher = await newDevice();

  await test.step("one click starts a match", async () => {
    await steerToFood(page, 20);
    await page.goto("/");
    await link(page, "Play Snake").click();
    await seated(page);
    await page.keyboard.press("p");
    await expect(button(page, "Resume")).toBeVisible();
  });

  await test.step("a stranger finds it in the live list", async () => {
    const guest = await page.locator(".header-player").innerText();
    await watcher.goto("/");
    await link(watcher, "Watch").click();
    await watcher.getByRole("link", { name: guest }).click();
    await expect(watcher.getByRole("heading", { name: guest })).toBeVisible();
    await expect(watcher.getByText("Paused")).toBeVisible();
    await expect(page.getByText("1 watching")).toBeVisible();
  });

  await test.step("both pages come back by themselves after a restart", async () => {
    await server.stop();
    for (const each of [page, watcher]) await expect(each.getByRole("alert")).toContainText("Connection lost");
    await server.start();
    for (const each of [page, watcher]) await expect(each.getByRole("alert")).toBeHidden();
    await expect(page.getByText("1 watching")).toBeVisible();
  });

  await test.step("both see the same end", async () => {
    await button(page, "Resume").click();
    await expect(watcher.getByText("Paused")).toBeHidden();
    await expect(result(page)).toBeVisible({ timeout: 60_000 });
    await expect(result(watcher)).toBeVisible();
    await expect(gauge(watcher, "Score")).toHaveText(await gauge(page, "Score").innerText());
  });

  // On a busy machine the steering can be late and miss the food.
  while ((await gauge(page, "Score").innerText()) === "0") {
    await button(page, "Play again").click();
    await expect(result(page)).toBeHidden();
    await expect(result(page)).toBeVisible({ timeout: 60_000 });
  }
  const score = await gauge(page, "Score").innerText();

  await test.step("the guest makes an account and keeps the result", async () => {
    await expect(result(page)).toContainText("New personal best!");
    await expect(result(page)).toContainText("You would be rank 1.");
    await link(page, "Make an account").click();
    await submitCredentials(page, "Ada");
    await expect(page.getByRole("heading", { name: "Your recovery code" })).toBeVisible();
  });

  await test.step("the score and the login outlast a restart", async () => {
    await server.restart();
    await link(watcher, "Leaderboard").click();
    await expect(standings(watcher)).toHaveText([new RegExp(`^1Ada ${score}`)]);
    await page.goto("/leaderboards");
    await expect(standings(page)).toHaveText([new RegExp(`^1Ada You${score}`)]);
  });
});
