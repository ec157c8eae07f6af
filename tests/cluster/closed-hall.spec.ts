import { invitedAdmin } from "../support/door";
import { expect, test } from "./support";

test("two servers count an invitation's uses together, and either withdraws a projector link", async ({ cluster }) => {
  const flags = ["--access", "members", "--metrics-from", "127.0.0.1"];
  const servers = [await cluster.add(...flags), await cluster.add(...flags)];
  const admin = await invitedAdmin(servers[0]);
  const invite = (await admin.post("/admin/invites", { uses: 15 })).body.code;
  const knocks = Array.from({ length: 40 }, (_, index) => servers[index % 2].anonymous().post("/guests", { invite }));
  const statuses = (await Promise.all(knocks)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(15).fill(201), ...Array(25).fill(403)]);

  const { id, code } = (await admin.post("/admin/projectors")).body;
  const socket = await servers[1].anonymous().connect({ "Tickhall-Projector": code });
  await admin.request("DELETE", `/admin/projectors/${id}`);
  expect(await socket.closed).toBe(1008);
});
