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

/** Starts the server again at a terminal, and returns the link that it prints there. */
export async function firstAdminLink(server: Server) {
  server.atTerminal = true;
  await server.restart();
  const line = /^become the first admin: (\S+)\n/m;
  await expect.poll(() => server.stdout).toMatch(line);
  return line.exec(server.stdout)[1];
}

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
