import { readFileSync } from "node:fs";
import { finish2048, untilStored } from "../support/play";
import { endMatch, scoreSomething } from "./support/2048";
import { expectAccessible } from "./support/axe";
import { collectEnglish } from "./support/english";
import { button, gauge, link, overflow, result, seated, untilVariantsListed } from "./support/pages";
import { expect, test } from "./support/test";
import { logInAs } from "./support/together";

async function makeTournament(host, fields) {
  const ends_at = new Date(Date.now() + 3600_000).toISOString();
  const usual = { format: "best", game: "2048", variants: ["classic"], listed: true, ends_at };
  return (await host.post("/tournaments", { ...usual, ...fields })).body.tournament;
}

test("only a press spends a try, and a match from before is not taken for one", async ({
  page,
  wire,
  server,
  site,
}) => {
  const [host, ada] = [await server.account("Host"), await server.account("Ada")];
  const earlier = await ada.start("2048");
  await untilStored(ada, earlier);
  await earlier.socket.close();
  const { id } = await makeTournament(host, { name: "Two tries", tries: 2 });
  await logInAs(page, ada, site);
  await page.goto("/tournaments");
  await page.getByRole("region", { name: "Running" }).getByRole("link", { name: "Two tries" }).click();
  await button(page, "Enter").click();
  await link(page, "Play: Classic").click();
  await seated(page);
  await expect(gauge(page, "Tries left")).toHaveText("1");
  await page.reload();
  await seated(page);
  await scoreSomething(page, wire);
  await endMatch(page);
  await expect(result(page)).toContainText("You are ranked 1 of 1. You have 1 try left.");

  // Nor does a lost answer about her tournaments.
  await page.route("**/tournaments?whose=mine*", (route) => route.abort(), { times: 1 });
  await page.goto("/play/2048/classic");
  await expect(button(page, "Start a try")).toBeVisible();
  expect((await ada.read(`/tournaments/${id}`)).tournament.me.cells[0].tries).toBe(1);
  await button(page, "Start a try").click();
  await expect(gauge(page, "Tries left")).toHaveText("0");
  await expectAccessible(page, "playing");
  await button(page, "End match").click();
  await expect(result(page)).toContainText("further matches do not count");
  await link(page, "Tournament").click();
  await expect(page.getByText("No tries left")).toBeVisible();
  await expect(link(page, "Play: Classic")).toBeHidden();
  expect((await ada.read("/me/matches")).matches.map((match) => match.id)).toEqual([earlier.id]);
});

test("a host removes an entrant and ends early, and the winner's profile shows the place, all in Chinese", async ({
  server,
  site,
  newDevice,
}) => {
  const [host, ...players] = await Promise.all(["老师", "小红", "小明"].map((name) => server.account(name)));
  const { id } = await makeTournament(host, { name: "周五杯" });
  for (const [index, player] of players.entries()) {
    await player.post(`/tournaments/${id}/entrants`);
    await finish2048(player, index === 0 ? 4 : 200);
  }
  const page = await newDevice({ locale: "zh-CN" });
  const english = await collectEnglish(page.context());
  await logInAs(page, host, site);
  await page.goto("/t/00000000");
  await expect(page.getByText("没有比赛使用这个代码")).toBeVisible();

  await page.goto("/tournaments/new");
  await untilVariantsListed(page);
  await page.getByLabel("直到…").check();
  await page.getByLabel("结束时间").fill("2020-01-01T10:00");
  await button(page, "创建比赛").click();
  await expect(page.getByRole("alert")).toContainText("结束");

  await page.goto(`/tournaments/${id}/sheet`);
  const download = page.waitForEvent("download");
  await link(page, "下载 CSV").click();
  expect((await download).suggestedFilename()).toBe("周五杯.csv");
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^\ufeff"名次"[^a-z]*"已完成"[^a-z]*$/);
  await page.getByLabel("查找名字").fill("明");
  await expect(page.getByRole("rowheader")).toHaveText(["小明"]);
  await page.locator("td[data-state=solved] a").click();
  await expect(page.getByRole("slider")).toBeVisible();
  await page.goBack();
  await button(page, "移出 小明").click();
  await page.getByRole("dialog").getByRole("button", { name: "移出" }).click();
  await expect(page.getByText("没有人叫这个名字")).toBeVisible();

  await link(page, "返回比赛").click();
  await button(page, "立即结束").click();
  await page.getByRole("dialog").getByRole("button", { name: "立即结束" }).click();
  await expect(page.getByRole("heading", { name: "小红 夺冠！" })).toBeVisible();
  await link(page, "小红").click();
  await expect(page.getByRole("region", { name: "获奖记录" }).getByRole("link")).toContainText("周五杯");
  await page.goto("/tournaments?show=past");
  await expect(page.getByRole("link", { name: "周五杯" })).toContainText("冠军：小红");
  await expectAccessible(page);
  expect(english.filter((words) => !words.includes("CSV"))).toEqual([]);
});

test("a weekly tournament of whole chapters is made and changed, and its long sheet fits a phone", async ({
  page,
  server,
  site,
}) => {
  const host = await server.account("Host");
  await logInAs(page, host, site);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/tournaments/new");
  await page.getByLabel("Manufactoria").check();
  const chapter = (index: number) => page.getByRole("checkbox", { name: "All of" }).nth(index);
  for (const index of [0, 1, 2]) await chapter(index).check();
  await page.getByLabel("Who can enter").selectOption("listed");
  await page.getByLabel("Tries at each variant").fill("3");
  await page.getByLabel("Repeat every week").check();
  await button(page, "Make the tournament").click();
  await expect(page.getByRole("alert")).toHaveText("Choose 20 variants at most.");
  await chapter(2).uncheck();
  await button(page, "Make the tournament").click();
  await expect(page.getByRole("heading", { name: "Manufactoria cup" })).toBeVisible();
  const [made] = (await server.anonymous().read("/tournaments")).tournaments;
  expect(made).toMatchObject({ tries: 3, weekly: true, phase: "running", variants: { length: 19 } });

  await button(page, "Change").click();
  await page.getByLabel("Repeat every week").uncheck();
  await button(page, "Save").click();
  await expect(page.getByText("Weekly", { exact: true })).toBeHidden();
  expect((await host.read(`/tournaments/${made.id}`)).tournament).toMatchObject({
    weekly: false,
    ends_at: made.ends_at,
  });

  for (let number = 1; number <= 105; number++) {
    const guest = await server.anonymous().enter("/guests", { name: `Pupil ${number}` });
    await guest.post(`/tournaments/${made.id}/entrants`);
  }
  await link(page, "Sheet").click();
  await page.getByLabel("Order").selectOption("name");
  await expect(page.getByText("1–50 of 105")).toBeVisible();
  for (let turn = 0; turn < 2; turn++) await button(page, "Next").press("Enter");
  await expect(page.getByRole("rowheader").locator("bdi")).toHaveText(
    [101, 102, 103, 104, 105].map((number) => `Pupil ${number}`),
  );
  const lastRow = page.getByRole("row").last();
  await lastRow.getByRole("button").focus();
  await expect(lastRow.getByRole("rowheader")).toBeInViewport();
  expect((await overflow(page)).x).toBe(0);
});
