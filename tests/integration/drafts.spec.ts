import { expect, test } from "../support/fixtures";
import { expectRefusal } from "../support/refusals";

const shelf = "/me/drafts/2048/classic";
const save = (client, id, revision, fields = {}) =>
  client.request("PUT", `${shelf}/${id}`, { name: "First", code: "c12:6f3;", revision, ...fields });

test("a draft follows its player to another device and through a restart, and nobody else sees it", async ({
  server,
}) => {
  const name = "'; <b>草稿";
  expect((await save(await server.account("Anna"), "a", 0, { name })).status).toBe(201);
  await server.stop();
  await server.start();
  const device = await server.login("Anna");
  expect((await device.read(shelf)).drafts).toMatchObject([{ id: "a", name, code: "c12:6f3;", revision: 1 }]);
  expect((await device.read("/me/drafts/2048/crowded")).drafts).toEqual([]);
  expect((await (await server.guest()).read(shelf)).drafts).toEqual([]);
  await expectRefusal(server.anonymous().get(shelf), 401, "login_required");
});

test("of two changes from one revision, only one is kept", async ({ server }) => {
  const player = await server.guest();
  await save(player, "a", 0);
  const answers = await Promise.all(["one", "two"].map((code) => save(player, "a", 1, { code })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await player.read(shelf)).drafts).toEqual([answers.find(({ status }) => status === 200).body]);

  await expectRefusal(player.request("DELETE", `${shelf}/a?revision=1`), 409, "stale_draft");
  expect((await player.request("DELETE", `${shelf}/a?revision=2`)).status).toBe(204);
  await expectRefusal(save(player, "a", 2), 409, "stale_draft");
});

test("a draft past a limit is refused, and those that exist can still change", async ({ server }) => {
  const player = await server.guest();
  await expectRefusal(save(player, "A", 0), 400, "bad_request");
  await expectRefusal(save(player, "a", 0, { name: "x".repeat(61) }), 400, "bad_request");
  await expectRefusal(save(player, "a", 0, { code: "x".repeat(16 * 1024 + 1) }), 413, "too_large");
  for (let id = 0; id < 50; id++) await save(player, id, 0);
  await expectRefusal(save(player, "a", 0), 409, "too_many_drafts");
  expect((await save(player, 7, 1)).status).toBe(200);
});
