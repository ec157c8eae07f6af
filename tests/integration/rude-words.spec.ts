import { sql } from "../support/database";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";

test("no player can choose a rude name, and one who has such a name keeps it", async ({ server }) => {
  const [anna, guest, anybody] = [await server.account("Anna"), await server.guest(), server.anonymous()];
  for (const name of ["sh1t head", "大傻 逼"]) {
    for (const attempt of [
      anybody.post("/guests", { name }),
      anybody.post("/accounts", { name, password }),
      anna.post("/me/bots", { name }),
      anna.request("PUT", "/me/name", { name }),
      guest.request("PUT", "/me/name", { name }),
    ]) {
      expect(await expectRefusal(attempt, 400, "bad_name")).toMatch(/^"(sh1t|傻 逼)" is not allowed/);
    }
  }
  for (const name of ["Scunthorpe", "奶茶"]) expect((await anybody.post("/guests", { name })).status).toBe(201);

  await tickhall(["player", "rename", "Anna", "dick smith", "--data", server.dataFolder]);
  expect((await server.login("Dick Smith")).player.id).toBe(anna.player.id);
});

test("admins refuse, allow and delete words, and each act is logged", async ({ server }) => {
  const [admin, anybody] = [await server.account("Anna"), server.anonymous()];
  const add = (word: string, allowed?: boolean) => admin.post("/admin/words", { word, allowed });
  const statusOf = async (name: string) => (await anybody.post("/guests", { name })).status;
  await expectRefusal(anybody.get("/admin/words"), 401, "login_required");
  for (const attempt of [admin.get("/admin/words"), add("x"), admin.request("DELETE", "/admin/words/x")]) {
    expect((await attempt).status).toBe(403);
  }
  sql(server, "UPDATE players SET admin = 1");

  for (const answer of [await add("Noob"), await add("菜鳥"), await add("Dick", true)]) expect(answer.status).toBe(201);
  await expectRefusal(add("?!"), 400, "bad_name");
  for (const name of ["n 0 0 b", "大菜鸟", "dickhead"]) expect(await statusOf(name), name).toBe(400);
  for (const name of ["Snooby", "Andy Dick"]) expect(await statusOf(name), name).toBe(201);

  expect((await admin.request("DELETE", "/admin/words/dick")).status).toBe(204);
  await expectRefusal(admin.request("DELETE", "/admin/words/dick"), 404, "not_found");
  await add("NOOB", true);
  expect([await statusOf("Andy Dick"), await statusOf("noob")]).toEqual([400, 201]);
  expect((await admin.read("/admin/words")).words).toEqual([
    { word: "NOOB", allowed: true },
    { word: "菜鳥", allowed: false },
  ]);
  expect(sql(server, "SELECT act || ' ' || detail FROM admin_acts ORDER BY id").trim().split("\n")).toEqual([
    "refuse_word Noob",
    "refuse_word 菜鳥",
    "allow_word Dick",
    "delete_word Dick",
    "allow_word NOOB",
  ]);
});
