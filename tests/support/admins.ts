import { expect } from "@playwright/test";
import type { Client } from "./client";
import { tickhall } from "./program";
import type { Server } from "./server";

/** Runs an operator's command on the server's data. */
export const command = (server: Server, ...words: string[]) =>
  tickhall([...words, ...(server.onPostgres ? ["--database", server.database] : ["--data", server.dataFolder])]);

export async function makeAdmin(server: Server, name = "Ada") {
  const admin = await server.account(name);
  expect(await command(server, "player", "promote", name)).toMatchObject({ status: 0 });
  return admin;
}

/** Of the server's latest start. */
export const firstAdminLink = (server: Server) => /^become the first admin: (\S+)$/m.exec(server.stdout)?.[1];

export const secretOf = (link: string) => link.split("#")[1];

/** Each act as "actor act player detail", the oldest first. */
export async function logOf(admin: Client, query = ""): Promise<string[]> {
  const { acts } = await admin.read(`/admin/log${query}`);
  return acts
    .map(({ actor, act, player, detail }) =>
      [actor?.name ?? "shell", act, player?.name, detail].filter(Boolean).join(" "),
    )
    .reverse();
}
