import { logOf } from "../support/admins";
import { sql } from "../support/database";
import { invitedAdmin, invitedGuest, inviteFromShell } from "../support/door";
import { expect, test } from "../support/fixtures";
import { password } from "../support/server";

test.use({ flags: "--access invite" });

const whyNot = ({ status, body }) => `${status} ${body.error?.key}`;

test("an invitation lets in as many as it says, until it expires or is withdrawn", async ({ server }) => {
  const admin = await invitedAdmin(server);
  const stranger = server.anonymous();
  const knock = async (invite?: string) => whyNot(await stranger.post("/guests", invite && { invite }));
  expect(await knock()).toBe("403 invite_required");
  expect(await knock("nope\u0000")).toBe("403 invite_unknown");
  expect((await stranger.read(`/players/${admin.player.id}`)).player.name).toBe("Keeper");

  const three = (await admin.post("/admin/invites", { uses: 3, hours: 2, label: "<b>7 B</b>" })).body;
  expect(Date.parse(three.expires_at) - Date.parse(three.created_at)).toBe(2 * 3600_000);
  const invite = three.code;
  for (const [path, body] of [
    ["/guests", { invite, name: "Keeper" }],
    ["/accounts", { invite, name: "Keeper", password }],
    ["/accounts", { invite, name: "Anna", password: "short" }],
  ] as const) {
    expect((await stranger.post(path, body)).body.error.code).toMatch(/name_taken|bad_password/);
  }
  const typed = ` ${invite.toUpperCase().replaceAll("-", " ")}`;
  const answers = await Promise.all(Array.from({ length: 12 }, () => knock(typed)));
  expect(answers.sort()).toEqual([...Array(3).fill("201 undefined"), ...Array(9).fill("403 invite_spent")]);

  const any = (await admin.post("/admin/invites")).body;
  await server.restart();
  const guest = await invitedGuest(server, any.code);
  const { invites } = await admin.read("/admin/invites");
  expect(invites.slice(0, 2)).toEqual([
    { ...any, uses: null, used: 1 },
    { ...three, label: "<b>7 B</b>", used: 3 },
  ]);
  expect((await guest.post("/admin/invites")).status).toBe(403);
  expect((await guest.get("/admin/invites")).status).toBe(403);
  expect((await guest.request("DELETE", `/admin/invites/${any.id}`)).status).toBe(403);
  expect((await stranger.get("/admin/invites")).status).toBe(401);
  for (const terms of [{ uses: 0 }, { hours: 9000 }, { label: "x".repeat(61) }]) {
    expect((await admin.post("/admin/invites", terms)).status).toBe(400);
  }

  expect((await admin.request("DELETE", `/admin/invites/${any.id}`)).status).toBe(204);
  expect((await admin.request("DELETE", `/admin/invites/${any.id}`)).status).toBe(404);
  expect(await knock(any.code)).toBe("403 invite_unknown");
  expect((await guest.get("/me")).status).toBe(200);

  const late = await inviteFromShell(server, "--label", "Late");
  sql(server, `UPDATE invites SET expires_at = ${Date.now() - 1000} WHERE label = 'Late'`);
  expect(await knock(late)).toBe("403 invite_expired");
  expect((await admin.read("/admin/invites")).invites.map(({ label }) => label)).not.toContain("Late");

  expect((await logOf(admin)).filter((act) => act.includes("invite"))).toEqual([
    "shell make_invite",
    "Keeper make_invite <b>7 B</b>",
    "Keeper make_invite",
    "Keeper withdraw_invite",
    "shell make_invite Late",
  ]);
});

test("whoever is in cannot let others in, and a guest becomes an account with no second code", async ({ server }) => {
  const admin = await invitedAdmin(server);
  const guest = await invitedGuest(server, await inviteFromShell(server, "--uses", "1"));
  expect(whyNot(await guest.post("/guests"))).toBe("403 invite_required");
  const second = await guest.post("/accounts", { name: "Anna", password, bring_guest: false });
  expect(whyNot(second)).toBe("403 invite_required");
  const anna = await guest.enter("/accounts", { name: "Anna", password });
  expect(anna.player.id).toBe(guest.player.id);
  expect(whyNot(await anna.post("/accounts", { name: "Ben", password }))).toBe("403 invite_required");

  expect(whyNot(await anna.post("/me/bots", { name: "Robo" }))).toBe("403 invite_required");
  const invite = await inviteFromShell(server, "--uses", "1");
  expect((await anna.post("/me/bots", { name: "Anna", invite })).status).toBe(409);
  await anna.enter("/me/bots", { name: "Robo", invite });
  expect(whyNot(await anna.post("/me/bots", { name: "Robo 2", invite }))).toBe("403 invite_spent");
  await admin.bot("Keeper's bot");
});
