// Walks through every state that a match page has, for checks that hold of them all.
import { expect, type Page } from "@playwright/test";
import type { Server } from "../../support/server";
import { addLevel } from "../../support/sokoban";
import { beginMatch } from "../../support/together";
import { endMatch, scoreSomething } from "./2048";
import * as hanoi from "./hanoi";
import { draftButton, exactButton, openLevel, solved, straight, verdict } from "./manufactoria";
import { button, link, play, result, seated } from "./pages";
import { acceptUnranked, tool } from "./puzzle";
import * as sokoban from "./sokoban";
import { finalRows, logInAs, openLobby, places } from "./together";
import type { Wire } from "./wire";

interface Tour {
  page: Page;
  server: Server;
  wire: Wire;
  site: string;
  /** Called in each state. */
  look(state: string): Promise<void>;
}

async function lookInDialog({ page, look }: Tour, opener: string, state: string) {
  await exactButton(page, opener).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await look(state);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function lookAtPage({ page, look }: Tour, path: string) {
  await page.goto(path);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await look(path);
}

async function lookAtReplay({ page, look }: Tour, opener: string, state: string) {
  await link(page, opener).click();
  await page.getByRole("slider").press("End");
  await expect(page.locator(".board-area .screen").first()).toBeVisible();
  await look(state);
}

async function expectWholeNames(page: Page) {
  const cut = (names: Element[]) =>
    names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent);
  const names = places(page).locator("bdi");
  await expect(names).toHaveCount(8);
  expect(await names.evaluateAll(cut)).toEqual([]);
}

/** The page sees no more of the match after the first frame of this phase, however slow the test is. */
function freezeIn(wire: Wire, phase: string) {
  let frozen = false;
  wire.toPage = (message) => {
    if (frozen && (message.type === "frame" || message.type === "result")) return undefined;
    frozen ||= message.state?.phase === phase;
    return message;
  };
}

export const tours: Record<string, (tour: Tour) => Promise<void>> = {
  async Snake(tour) {
    const { page, look } = tour;
    await lookAtPage(tour, "/play/snake/classic");
    await button(page, "Start").click();
    await seated(page);
    await page.keyboard.press("p");
    await expect(page.getByText("keep it ranked")).toBeVisible();
    await look("paused");
    await lookInDialog(tour, "How to play", "help");
    await button(page, "Resume").click();
    // A run with no move would not be ranked.
    await expect(button(page, "Resume")).toBeHidden();
    await page.keyboard.press("ArrowUp");
    await expect(result(page)).toContainText("You would be rank");
    await look("lost");
    await lookAtReplay(tour, "Watch replay", "replay");
  },

  async 2048(tour) {
    const { page, wire, server, look } = tour;
    await lookAtPage(tour, "/games/2048");
    await play(page, "2048");
    await expect(button(page, "Got it")).toBeVisible();
    await look("first play");
    await scoreSomething(page, wire);
    await endMatch(page);
    await expect(result(page)).toContainText("New personal best!");
    await look("personal best");
    await expect(button(page, "Play again")).toBeEnabled();
    await button(page, "Play again").click();
    await lookInDialog(tour, "Hint", "question");
    await tool(page, "Hint").click();
    await acceptUnranked(page);
    await tool(page, "Auto").click();
    await expect(page.getByRole("img", { name: "Hint:" })).toBeVisible();
    await look("hint and autoplay");
    await page.goto(`/watch/${(await (await server.guest()).start("2048")).id}`);
    await expect(page.locator(".screen")).toBeVisible();
    await look("watching");
  },

  async Hanoi(tour) {
    const { page, server, look } = tour;
    await lookAtPage(tour, "/games/hanoi");
    await play(page, "hanoi", "discs-2");
    await hanoi.pressMoves(page, ["12", "12"]);
    await expect(page.locator(".banner")).toContainText("cannot go on");
    await look("refusal");
    await hanoi.pressMoves(page, ["13", "23"]);
    await expect(result(page)).toContainText("New personal best!");
    await look("solved");
    await lookInDialog(tour, "Replay", "moves");
    await play(page, "hanoi", "discs-12");
    await server.stop();
    await expect(page.getByRole("alert")).toContainText("Connection lost");
    await look("connection lost");
    await server.start();
  },

  async Sokoban(tour) {
    const { page, server, look } = tour;
    await lookAtPage(tour, "/games/sokoban");
    await lookAtPage(tour, "/games/sokoban/bring");
    await play(page, "sokoban", "classic.1");
    await expect(button(page, "Got it")).toBeVisible();
    await look("first play");
    await button(page, "Got it").click();
    await lookInDialog(tour, "Level", "level");
    await lookInDialog(tour, "Copy, paste", "copy and paste");
    await play(page, "sokoban", await addLevel(await server.guest(), "######\n#@$ .#\n######"));
    await sokoban.pressMoves(page, "rr");
    await expect(result(page)).toContainText("Moves");
    await look("solved");
    await exactButton(page, "How to play").click();
    await page.getByLabel("Arrow buttons").check();
    await sokoban.playBoard(page, server, "#######\n# $@$.#\n#    .#\n#######");
    await exactButton(page, "Left").click();
    await expect(sokoban.news(page)).toContainText("A box is stuck.");
    await look("stuck, with arrow buttons");
  },

  async Manufactoria(tour) {
    const { page, look } = tour;
    for (const name of ["", "/codes", "/write"]) await lookAtPage(tour, `/games/manufactoria${name}`);
    await openLevel(page, "no-red", straight);
    await look("first play");
    await button(page, "Submit").click();
    await expect(verdict(page)).toBeVisible();
    await exactButton(page, "Step").click();
    await button(page, "Show hint").click();
    await expect(exactButton(page, "Resume")).toBeVisible();
    await look("wrong, in a run");
    await lookInDialog(tour, "Import, share", "share");
    await draftButton(page).click();
    await look("machines");
    await openLevel(page, "accept-all", straight);
    await button(page, "Submit").click();
    await expect(solved(page)).toContainText("New personal best!");
    await look("solved");
    await lookAtReplay(tour, "Watch replay", "replay");
  },

  async "a race"(tour) {
    const { page, wire, look } = tour;
    await openLobby(page, "2048", "classic", 8);
    await expect(button(page, "Got it")).toBeVisible();
    await look("lobby");
    await button(page, "Fill with bots").click();
    await expect(tool(page, "End match")).toBeVisible();
    await expect(places(page).locator(".tile").first()).toBeVisible();
    // Eight moving boards would keep a small machine from anything else.
    wire.toPage = (message) => (message.type === "frame" ? undefined : message);
    await look("racing");
    await expectWholeNames(page);
    await endMatch(page);
    await expect(finalRows(page)).toHaveCount(8);
    await expect(result(page).getByRole("heading"), "nobody wins without a move").toHaveText("Match over");
    await look("final standings");
    await lookAtReplay(tour, "Replay", "replay");
  },

  async "an arena"({ page, server, wire, site, look }) {
    freezeIn(wire, "countdown");
    await openLobby(page, "snake", "arena", 8);
    await button(page, "Fill with bots").click();
    await expect(places(page)).toHaveCount(8);
    await look("countdown");

    const players = [await server.account("Ada"), await server.account("Bob")];
    await page.goto("about:blank");
    const [{ id }] = await beginMatch(players, "snake", "arena");
    await server.restart();
    await logInAs(page, players[0], site);
    await page.goto(`/match/${id}`);
    await expect(page.getByText("The server restarted.")).toBeVisible();
    await look("paused by a restart");
  },
};
