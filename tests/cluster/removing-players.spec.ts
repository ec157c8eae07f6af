import { sql } from "../support/database";
import { untilSeatsStored } from "../support/gathering";
import { hostLobby, order } from "../support/large-matches";
import { expectError, expectRefusal } from "../support/refusals";
import { at, expect, test } from "./support";

test("a removal, a lock and an admin's word hold on every server, and through a failover", async ({ a, b }) => {
  const [teacher, rude, anna, late] = [await a.account("Teacher"), await b.guest(), await b.guest(), await b.guest()];
  sql(a, "UPDATE players SET admin = 1 WHERE kind = 'account'");
  await teacher.post("/admin/words", { word: "noob" });
  await expectRefusal(rude.request("PUT", "/me/name", { name: "N00b" }), 400, "bad_name");

  const { id } = await hostLobby(teacher, 20);
  const removed = await rude.join(id);
  await anna.join(id);
  await untilSeatsStored(a, id, 2);
  const host = await at(b, teacher).join(id);
  order(host, "lock");
  order(host, "remove", { seat: 1, player: rude.player.id });
  await expectError(removed.socket, "removed");
  await untilSeatsStored(a, id, 1);
  await a.kill();

  expect((await anna.join(id)).joined.seat).toBe(0);
  await expect(rude.join(id)).rejects.toThrow('"removed"');
  await expect(late.join(id)).rejects.toThrow("lobby_locked");
});
