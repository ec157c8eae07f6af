import type { Page } from "@playwright/test";
import { password } from "../support/server";
import { room, solve } from "../support/sokoban";
import { pressRound } from "./support/2048";
import { collectEnglish } from "./support/english";
import { pressMoves, solution } from "./support/hanoi";
import { openLevel, pressKeys, straight } from "./support/manufactoria";
import { link, overflow } from "./support/pages";
import { test as base, expect } from "./support/test";
import { logInAs } from "./support/together";

const test = base.extend<{ english: string[] }>({
  english: [
    async ({ context }, use) => {
      const english = await collectEnglish(context);
      await use(english);
      expect(english).toEqual([]);
    },
    { auto: true },
  ],
});

test.use({ locale: "zh-CN", viewport: { width: 360, height: 740 } });

const press = (page: Page, name: string) =>
  page
    .getByRole("button", { name: new RegExp(`^${name}( |$)`) })
    .last()
    .click();

/** Waits for these words, and expects the page to fit a phone. */
async function see(page: Page, words: string | RegExp) {
  await expect(page.locator("body")).toContainText(words, { useInnerText: true });
  await expect(page.locator(".loading")).toHaveCount(0);
  expect((await overflow(page)).x, page.url()).toBe(0);
}

async function visit(page: Page, path: string, words: string | RegExp) {
  await page.goto(path);
  await see(page, words);
}

async function play(page: Page, path: string) {
  await page.goto(`/play/${path}`);
  await expect(page.getByRole("region", { name: "操作说明", includeHidden: true })).toBeAttached();
}

async function readHelp(page: Page) {
  await press(page, "知道了");
  await press(page, "玩法说明");
  await see(page, "玩法说明：");
  await page.keyboard.press("Escape");
}

test("English is noticed in text, labels and titles, and so is a raw key", async ({ page, english }) => {
  await visit(page, "/", "贪吃蛇");
  await page.evaluate(() => {
    document.title = "Hall";
    document.querySelector("main").setAttribute("aria-label", "第 undefined 关");
    document.querySelector("main").append("home.heading");
  });
  await expect.poll(() => english).toEqual(["Hall", "第 undefined 关", "home.heading"]);
  english.length = 0;
});

test("the pages are in Chinese", async ({ page, server }) => {
  const player = await server.account("小明");
  await solve(player, "locking.1", "rrRR");
  await (await server.guest()).start("2048");
  for (const [path, words] of [
    ["/", "全站纪录"],
    ["/together", "创建私人房间"],
    ["/join/000000", "没有这个房间号"],
    ["/daily", /\d{4}年\d+月\d+日/],
    ["/play/2048/daily", "需要账号"],
    ["/watch", /游客 \d{4}/],
    ["/tv", "一起来玩"],
    ["/leaderboards/sokoban/locking.1", "小明"],
    ["/leaderboards/manufactoria/no-red", "还没有成绩"],
    ["/ratings/snake", "还没有人获得等级分"],
    [`/players/${player.player.id}`, "第一推"],
    ["/games/2048", "拥挤"],
    ["/games/hanoi", "乱序开局"],
    ["/watch/nothing", "找不到这场对局"],
    ["/nowhere", "这个地址没有页面"],
  ] as const) {
    await visit(page, path, words);
  }
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await page.goto("/login");
  await server.stop();
  await link(page, "排行榜").click();
  await expect(page.getByRole("alert")).toBeVisible();
});

test("an account, its bots and the daily challenge are in Chinese", async ({ page }) => {
  await visit(page, "/login", "欢迎回来");
  await page.getByLabel("名字").fill("小红");
  await page.getByLabel("密码").fill(password);
  await press(page, "登录");
  await see(page, "名字或密码不正确");
  await visit(page, "/account", "让你的名字登上排行榜");
  await page.getByLabel("名字").fill("小红");
  await page.getByLabel("密码").fill(password);
  await press(page, "注册账号");
  await see(page, "它只显示这一次");
  await expect(page.getByRole("button", { name: "English" })).toBeHidden();
  await press(page, "我已保存");
  await press(page, "注销账号");
  await see(page, "永久注销");
  await page.keyboard.press("Escape");
  await link(page, "主页与机器人").click();
  await page.getByLabel("机器人名称").fill("小铁");
  await press(page, "创建机器人");
  await see(page, "“小铁”的令牌");
  await visit(page, "/play/2048/daily", "只有一次机会");
});

test.describe(() => {
  test.use({ newcomer: true });

  test("Snake and its replay are in Chinese", async ({ page }) => {
    await visit(page, "/play/snake/classic", "每吃一个都会变长");
    await press(page, "开始");
    await see(page, "再来一局");
    await link(page, "观看回放").click();
    await see(page, /共 \d+ 步/);
  });
});

test("2048 and Hanoi are in Chinese", { tag: "@touch" }, async ({ page }) => {
  await play(page, "2048/classic");
  await readHelp(page);
  await pressRound(page);
  await expect(page.locator("main")).toContainText(/第 \d 行第 \d 列出现了/);
  await press(page, "提示");
  await see(page, "使用提示后，本局不计排名");
  await press(page, "不计排名，继续");
  await expect(page.locator("main")).toContainText("提示：向");

  await play(page, "hanoi/discs-3");
  await readHelp(page);
  await pressMoves(page, solution(3));
  await see(page, "完美！");
  await expect(page).toHaveTitle(/^汉诺塔 · 3\s层 · Tickhall$/);
});

test("Sokoban, its levels and what it says of a bad file are in Chinese", async ({ page }) => {
  await visit(page, "/games/sokoban?collection=classic", "打烊时分");
  await visit(page, "/games/sokoban?collection=locking", "最后一单");
  await link(page, "导入关卡").click();
  const file = (board: string) => ({ name: "关卡", mimeType: "text/plain", buffer: Buffer.from(board) });
  await page.locator("input[type=file]").setInputFiles(file("#####\n#@ .#\n#####\n"));
  await see(page, "没有可玩的关卡。第 1 关（第 1 行）：地图上没有箱子。");
  await page.locator("input[type=file]").setInputFiles(file(`${room}\n######\n#@$$.#\n######\n`));
  await see(page, "地图上有 2 个箱子，却有 1 个目标点。");

  await play(page, "sokoban/locking.1");
  await readHelp(page);
  await press(page, "关卡");
  await see(page, "朝箱子走就能推动它");
  await page.keyboard.press("Escape");
  await press(page, "复制粘贴");
  await page.getByLabel("要执行的步骤").fill("ru");
  await press(page, "从头执行");
  await press(page, "不计排名，继续");
  await see(page, "第 2 步走不通");
  await pressKeys(page, "ArrowRight ArrowRight ArrowRight ArrowRight");
  await see(page, "下一关");
});

test("Manufactoria, its verdicts and what it says of a bad code are in Chinese", async ({ page }) => {
  await visit(page, "/games/manufactoria", "成双成对");
  await visit(page, "/games/manufactoria/write", "用示例出一道题");
  await visit(page, "/?lvl=1&code=c12:6f9;", '第 1 个零件 "c12:6f9" 的位置后面需要有 f 和一个 0 到 3 的数字。');

  await openLevel(page, "no-red", straight);
  await readHelp(page);
  await press(page, "提交");
  await see(page, "这条纸带的结果不对");
  await press(page, "导入与分享");
  await page.getByLabel("粘贴链接或代码").fill("c12:6f3;\nc12:7f3x;");
  await press(page, "导入");
  await see(page, "第 2 行第 8 列：第 2 个零件");

  await openLevel(page, "accept-all", straight);
  await press(page, "提交");
  await see(page, "继续优化");
  await see(page, "已证明对所有纸带都正确");
  await visit(page, "/games/manufactoria/codes", "可以粘贴任意多条链接");
  await page
    .getByLabel("代码", { exact: true })
    .fill(`?lvl=1&code=${straight}\n?lvl=4&code=${straight}\n?lvl=1&code=z;`);
  await press(page, "检查");
  await see(page, "3 段代码中有 1 段正确");
});

test("a lobby and a race are in Chinese", { tag: "@touch" }, async ({ page, server }) => {
  await logInAs(page, await server.account("小明"), server.url);
  await visit(page, "/together/hanoi/scrambled-3?seats=2", "并输入");
  await press(page, "用机器人补满");
  await see(page, "剩余时间");
  await link(page, "退出对局").click();
  await see(page, "将按最后一名计");
  await press(page, "取消");
  await press(page, "放弃");
  await see(page, "放弃后无法继续");
  await press(page, "放弃");
  await see(page, "再战一局");
});
