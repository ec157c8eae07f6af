import { classic, logInAs, resultOf } from "../support/accounts";
import { runClient } from "../support/catalogues";
import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { finish2048 } from "../support/play";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";
import { openLobby } from "../support/together";

const choose = (client, colour, pattern) => client.request("PUT", "/me/look", { colour, pattern });
const lookOf = async (client) => (await client.read("/me")).player.look;

test("a look comes with its player everywhere, through a new account and a restart", async ({ server }) => {
  const guest = await server.guest();
  expect(guest.player).not.toHaveProperty("look");
  const { match } = await finish2048(guest, 0);
  const lobby = await openLobby(guest, "snake", "arena", 4);
  expect((await choose(guest, 11, 7)).body.player).toEqual({ ...guest.player, look: [11, 7] });
  const told = await lobby.socket.next("lobby", ({ players }) => players[0].look);
  expect(told.players[0].look).toEqual([11, 7]);

  const anna = await guest.enter("/accounts", { name: "Anna", password });
  await server.restart();
  const players = [
    anna.player,
    (await server.login("Anna")).player,
    (await anna.read(classic)).entries[0].player,
    (await anna.read(`/players/${anna.player.id}`)).player,
    (await anna.read("/me/export")).profile.player,
    (await resultOf(anna, match)).seats[0].player,
    (await anna.start("snake")).joined.players[0],
  ];
  for (const player of players) expect(player.look).toEqual([11, 7]);
});

test("a look outside the sets is refused, and changes nothing", async ({ server }) => {
  const guest = await server.guest();
  await choose(guest, 0, 0);
  expect(await expectRefusal(choose(guest, 12, 1), 400, "bad_request")).toMatch(/"colour".* 0 to 11/);
  expect(await expectRefusal(choose(guest, 1, 8), 400, "bad_request")).toMatch(/"pattern".* 0 to 7/);
  for (const colour of [-1, 1.5, "red", undefined]) await expectRefusal(choose(guest, colour, 1), 400, "bad_request");
  await expectRefusal(choose(server.anonymous(), 1, 1), 401, "login_required");
  expect(await lookOf(guest)).toEqual([0, 0]);
});

test("an account takes its guest's look only if it has none, and deletion removes it", async ({ server }) => {
  const anna = await server.account("Anna");
  for (const colour of [3, 4]) {
    const guest = await server.guest();
    await choose(guest, colour, 5);
    expect((await logInAs(guest, "Anna")).player.look).toEqual([3, 5]);
    expect(await lookOf(anna)).toEqual([3, 5]);
  }
  await anna.post("/me/deletion", { password });
  expect(sql(server, "SELECT count(*) FROM players WHERE look IS NOT NULL")).toBe("0");
});

test("the page spreads default looks over all there are, and gives no two in an arena the same", async () => {
  const { lookOf, distinctLooks } = await runClient(
    "en",
    `export { lookOf } from "./client-web/src/ui/display/looks";
     export { distinctLooks } from "./client-web/src/games/snake/distinct-looks";`,
  );
  const players = Array.from({ length: 2000 }, (_, index) => ({ id: `player${index}`, name: "" }));
  expect(new Set(players.map((player) => String(lookOf(player)))).size).toBe(12 * 8);

  for (let first = 0; first < players.length; first += 8) {
    const unchosen = distinctLooks(players.slice(first, first + 8));
    for (const part of [0, 1]) expect(new Set(unchosen.map((look) => look[part])).size).toBe(8);
  }
  const alike = distinctLooks(players.slice(0, 8).map((player) => ({ ...player, look: [4, 6] })));
  expect(alike).toEqual([6, 7, 0, 1, 2, 3, 4, 5].map((pattern) => [4, pattern]));
});
