import { Client } from "../support/client";
import { finish2048 } from "../support/play";
import { button, gauge, link, logIn, standings } from "./support/pages";
import { expect, test } from "./support/test";

const section = (page, name: string) => page.getByRole("region", { name });

test("a name on a leaderboard leads to the profile, and its matches to their replays", async ({ page, server }) => {
  const ada = await server.account("Ada <b>");
  const best = await finish2048(ada, 20);
  await finish2048(ada);
  const level = await ada.start("manufactoria", "accept-all");
  level.send({ kind: "load", code: "c12:6f3;c12:7f3;c12:8f3;" });
  level.send({ kind: "submit" });
  await level.result();

  await page.goto("/leaderboards/2048/classic");
  await link(page, "Ada <b>").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ada <b>");
  await expect(section(page, "Bests").getByRole("link")).toContainText([`Rank 1${best.score}`]);
  await expect(section(page, "Ratings")).toContainText("No rated matches yet.");
  await expect(section(page, "Puzzles")).toContainText(/Manufactoria1 of \d+ solved/);
  await expect(section(page, "Your bots")).toHaveCount(0);
  const recent = section(page, "Recent matches").getByRole("link");
  await expect(recent).toContainText(["Manufactoria", "2048", "2048"]);
  await recent.last().click();
  await expect(gauge(page, "Score")).toHaveText(String(best.score));

  await page.goto("/players/nobody");
  await expect(page.getByRole("main")).toContainText("no such player");
});

test("a bot made on one's profile plays with its token, and is ranked apart", async ({ page, server }) => {
  const confirm = (name: string) => page.getByRole("dialog").getByRole("button", { name }).click();
  async function takeToken() {
    const token = await page.getByRole("dialog", { name: "Token for Robo" }).getByRole("code").innerText();
    await confirm("I have saved it");
    await expect(page.getByText(token)).toHaveCount(0);
    return new Client(server, token);
  }
  async function makeBot(name: string) {
    await page.getByLabel("Bot name").fill(name);
    await button(page, "Make a bot").click();
  }
  await server.account("Ada");
  await logIn(page, "Ada");
  await link(page, "Profile and bots").click();
  await makeBot("ada");
  await expect(page.getByRole("alert")).toContainText("is taken");
  await makeBot("Robo");
  const first = await takeToken();
  await finish2048(first, 0);

  await link(page, "Leaderboards").click();
  await link(page, "2048").click();
  await expect(page.getByText("No scores yet")).toBeVisible();
  await link(page, "Bots").click();
  await expect(standings(page)).toHaveText([/^1RoboBot/]);
  await link(page, "Robo").click();
  await expect(page.getByRole("main")).toContainText("A bot run by Ada");

  await link(page, "Your profile").click();
  await button(page, "New token").click();
  await confirm("New token");
  const second = await takeToken();
  expect((await first.get("/me")).status).toBe(401);
  expect((await second.read("/me")).player).toMatchObject({ name: "Robo", bot: true });

  await button(page, "Delete").click();
  await confirm("Delete");
  await expect(link(page, "Robo")).toHaveCount(0);
  expect((await second.get("/me")).status).toBe(401);
});

test("the profile and the account page list a solved level and a solved tower, with units", async ({
  page,
  server,
}) => {
  const ada = await server.account("Ada");
  const level = await ada.start("manufactoria", "accept-all");
  level.send({ kind: "load", code: "c12:6f3;c12:7f3;c12:8f3;" });
  level.send({ kind: "submit" });
  await level.result();
  const tower = await ada.start("hanoi", "discs-3");
  for (const [from, to] of ["02", "01", "21", "02", "10", "12", "02"]) {
    tower.send({ kind: "move", from: Number(from), to: Number(to) });
  }
  await tower.result();

  const bests = [/Hanoi.*Rank 17 Moves$/, /Manufactoria.*Rank 13 Parts$/];
  await logIn(page, "Ada");
  await expect(page.locator(".game-row")).toHaveText(bests);
  await link(page, "Profile and bots").click();
  await expect(section(page, "Bests").getByRole("link")).toHaveText(bests);
});
