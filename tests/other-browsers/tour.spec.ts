import { mkdirSync } from "node:fs";
import { solution } from "../browser/support/hanoi";
import { straight } from "../browser/support/manufactoria";
import { expect, test } from "../support/fixtures";
import { moveOnce } from "../support/play";
import { password } from "../support/server";
import { startFirefox, startWebKit } from "./drivers";
import { keys, Tab } from "./tab";

const result = "[aria-label=Result]";

async function play(tab: Tab, path: string) {
  await tab.open(`/play/${path}`);
  await tab.shows(".match-help");
}

async function tour(tab: Tab, server) {
  const anna = await server.account("Anna");
  const ben = await server.account("Ben");

  await test.step("logs in", async () => {
    await tab.open("/login");
    await tab.click("input[name=name]");
    await tab.type("Anna");
    await tab.click("input[name=password]");
    await tab.type(password + keys.enter);
    await tab.shows("h1", "Anna");
  });

  await test.step("plays Snake", async () => {
    await play(tab, "snake/classic");
    await tab.click("main button.primary");
    await tab.draws(".board-area canvas");
    await tab.type(keys.up);
    await tab.shows(result);
    const [{ match }] = (await anna.read(`/players/${anna.player.id}`)).recent;
    const { log } = await anna.read(`/matches/${match}/replay`);
    expect(log).toContainEqual(expect.objectContaining({ action: { kind: "turn", to: "up" } }));
  });

  await test.step("plays 2048", async () => {
    await play(tab, "2048/classic");
    await tab.type(keys.left + keys.down + keys.right + keys.up);
    await tab.shows(".gauge", /Moves[1-4]/);
  });

  await test.step("solves Hanoi", async () => {
    await play(tab, "hanoi/discs-3");
    await tab.type(solution(3).join(""));
    await tab.shows(result, "7");
  });

  await test.step("solves Sokoban", async () => {
    await play(tab, "sokoban/locking.1");
    await tab.draws(".board-area canvas");
    await tab.type(keys.right.repeat(4));
    await tab.shows(result, "4");
  });

  await test.step("solves Manufactoria", async () => {
    await tab.open(`/play/manufactoria/accept-all#${straight}`);
    await tab.shows(".mf-workshop[data-ready=true]");
    await tab.click("button", "Submit");
    await tab.shows("dialog[open]", "Solved!");
  });

  await test.step("watches", async () => {
    const match = await ben.start("2048");
    await tab.open(`/watch/${match.id}`);
    await tab.shows(".gauge", "Moves0");
    await moveOnce(match);
    await tab.shows(".gauge", "Moves1");
  });

  await test.step("enters a tournament", async () => {
    const ends_at = new Date(Date.now() + 600_000).toISOString();
    const wanted = { name: "Cup", format: "best", game: "hanoi", variants: ["discs-2"], ends_at };
    const { id, code } = (await ben.post("/tournaments", wanted)).body.tournament;
    await tab.open(`/t/${code}`);
    await tab.click("button", "Enter");
    await tab.click("main a", "Play");
    await tab.shows(".match-help");
    await tab.type(solution(2).join(""));
    await tab.shows(result);
    expect((await ben.read(`/tournaments/${id}`)).entries).toMatchObject([{ rank: 1, player: anna.player }]);
  });
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`a player in ${name} logs in, plays each game, watches and enters a tournament`, async ({ server }) => {
    const folder = test.info().outputPath("profile");
    mkdirSync(folder);
    const driver = await start(folder);
    try {
      await tour(new Tab(driver, server.url), server);
    } finally {
      await driver.close();
    }
  });
}
