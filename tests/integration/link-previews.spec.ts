import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { tickhall } from "../support/program";
import type { Server } from "../support/server";
import { openLobby } from "../support/together";

async function previewOf(server: Server, path: string, headers = {}) {
  const { status, text } = await send(server.url, "GET", path, headers);
  expect(status, path).toBe(200);
  const meta = (name: string) => new RegExp(`<meta \\w+="${name}" content="([^"]*)">`).exec(text)?.[1];
  const title = meta("og:title");
  expect(text.match(/<title>.*<\/title>/g)).toEqual([
    `<title>${title === "Tickhall" ? title : `${title} · Tickhall`}</title>`,
  ]);
  expect(meta("og:description")).toBe(meta("description"));
  expect(meta("description")).toMatch(/\w\.$/);
  return { title, description: meta("description"), image: meta("og:image"), html: text };
}

test("a player's lasting link names them", async ({ server }) => {
  const { player } = await server.account("Anna");
  expect((await previewOf(server, `/players/${player.id}/live`)).title).toBe("Watch Anna");
  expect((await previewOf(server, "/players/nobody/live")).title).toBe("Tickhall");
});

test("a link to play together names no limit that a royale passes", async ({ server }) => {
  expect((await previewOf(server, "/together")).description).toContain("1,000");
  expect((await previewOf(server, "/together/snake/royale")).description).not.toContain("eight");
});

test("each kind of link has a title of its own, and one that leads nowhere a general one", async ({ server }) => {
  for (const [path, title] of Object.entries({
    "/": "Tickhall",
    "/play/hanoi/discs-4": "Play Hanoi · Discs 4",
    "/play/snake/daily": "Play Snake · Daily challenge",
    "/games/manufactoria": "Manufactoria",
    "/together/snake": "Play Snake together",
    "/daily": "Daily challenge",
    "/tv": "Snake TV",
    "/leaderboards/2048/crowded?period=day": "2048 · Crowded · Leaderboard",
    "/ratings/snake": "Snake · Ratings",
    "/watch/nothing": "Watch live",
    "/replay/%FF%00": "Replay",
    "/players/nobody": "Tickhall",
    "/play/snake/free-gifts-here": "Tickhall",
    "/play/%3Cb%3E": "Tickhall",
  })) {
    expect((await previewOf(server, path)).title, path).toBe(title);
  }
});

test("a match's links name its game and player, but not its result", async ({ server }) => {
  const { match } = await finish2048(await server.account("Ada"), 20);
  expect(await previewOf(server, `/watch/${match}`)).toMatchObject({
    title: "Watch 2048 · Classic",
    description: "A match, played by Ada. Follow it as it happens, or see how it ended.",
  });
  expect(await previewOf(server, `/replay/${match}`)).toMatchObject({
    title: "Replay of 2048 · Classic",
    description: "A match, played by Ada. See it again, move by move.",
  });
});

test("a bot is labelled, and the link of a match that is over offers no seat", async ({ server }) => {
  const { match } = await finish2048(await (await server.account("Ada")).bot("Robo"), 0);
  expect(await previewOf(server, `/match/${match}`)).toMatchObject({
    title: "Watch 2048 · Classic",
    description: expect.stringContaining("played by Robo (bot)."),
  });
});

test("a lobby's link invites to it, but no page tells whether a code is in use", async ({ server }) => {
  const lobby = await openLobby(await server.guest(), "snake", "arena", 4);
  expect((await previewOf(server, `/match/${lobby.id}`)).title).toBe("Join Snake · Arena");
  const { code } = await lobby.socket.next("lobby");
  const { title, html } = await previewOf(server, `/join/${code}`);
  expect(title).toBe("Join a match");
  expect((await previewOf(server, "/join/1")).html).toBe(html);
});

test("names and level titles stay text, and a banned player is not named", async ({ server }) => {
  const name = `"><b>&'{tab}`;
  const escaped = "&#34;&#62;&#60;b&#62;&#38;&#39;{tab}";
  const author = await server.account(name);
  const { body } = await author.post("/levels?game=sokoban", `#####\n#@$.#\n#####\nTitle: ${name}\n`);
  const level = await previewOf(server, `/play/sokoban/${body.variants[0].id}`);
  expect(level.title).toBe(`Play Sokoban · ${escaped}`);

  const profile = `/players/${author.player.id}`;
  const { text: html } = await send(server.url, "GET", profile);
  expect(html).toContain(`<title>${escaped} · Tickhall</title>`);
  expect(html).not.toContain("<b>");
  expect((await tickhall(["player", "ban", name, "--data", server.dataFolder])).status).toBe(0);
  expect((await previewOf(server, profile)).title).toBe("Tickhall");
});

test("the picture of a preview is on the host that was asked, if that is a host", async ({ server }) => {
  expect((await previewOf(server, "/")).image).toBe(`${server.url}/icon-512.png`);
  expect((await previewOf(server, "/", { Host: '"><b>' })).image).toBe("/icon-512.png");
});

test.describe("with a public address", () => {
  test.use({ flags: "--public-url https://hall.example" });

  test("the picture is there", async ({ server }) => {
    expect((await previewOf(server, "/")).image).toBe("https://hall.example/icon-512.png");
  });
});
