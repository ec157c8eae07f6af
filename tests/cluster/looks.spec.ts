import { openLobby } from "../support/together";
import { at, expect, test } from "./support";

test("a look goes with its player to a lobby on another server, and so does a change of it", async ({ a, b }) => {
  const lobby = await openLobby(await a.guest(), "snake", "arena", 4);
  const guest = await b.guest();
  await guest.request("PUT", "/me/look", { colour: 2, pattern: 3 });
  expect((await guest.join(lobby.id)).joined.players[1].look).toEqual([2, 3]);
  await guest.request("PUT", "/me/look", { colour: 5, pattern: 0 });
  await lobby.socket.next("lobby", ({ players }) => players[1]?.look[0] === 5);
  expect((await at(a, guest).read("/me")).player.look).toEqual([5, 0]);
});
