import { expect, test } from "../support/fixtures";
import { addLevel, room, solve } from "../support/sokoban";

test("a histogram counts the players whom its leaderboard lists, and no guest", async ({ server }) => {
  const [anna, guest] = [await server.account("Anna"), await server.guest()];
  const level = await addLevel(anna, room);
  await solve(anna, level, "drRRurD");
  await solve(guest, await addLevel(guest, room), "dudrRRurD");
  const board = `/leaderboards/sokoban/${level}`;
  expect((await guest.read(board)).entries).toHaveLength(1);
  expect((await guest.read(`${board}/histogram`)).bins).toEqual([{ from: 7, to: 7, count: 1 }]);
});
