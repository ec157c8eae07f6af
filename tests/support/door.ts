import { expect } from "@playwright/test";
import { command } from "./admins";
import { password, type Server } from "./server";

/** The code of a new invitation from the shell. */
export const inviteFromShell = async (server: Server, ...flags: string[]) =>
  /^code: (.*)/.exec((await command(server, "invite", ...flags)).stdout)[1];

export const invitedGuest = (server: Server, invite: string) => server.anonymous().enter("/guests", { invite });

/** Gets an admin into a closed hall. */
export async function invitedAdmin(server: Server, name = "Keeper") {
  const invite = await inviteFromShell(server, "--uses", "1");
  const admin = await server.anonymous().enter("/accounts", { name, password, invite });
  expect(await command(server, "player", "promote", name)).toMatchObject({ status: 0 });
  return admin;
}
