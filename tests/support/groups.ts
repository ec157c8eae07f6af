import { expect } from "@playwright/test";
import type { Client } from "./client";
import type { Server } from "./server";

export async function makeGroup(owner: Client, name = "Class 7b") {
  const { status, body } = await owner.post("/groups", { name });
  expect(status).toBe(201);
  return { ...body.group, path: `/groups/${body.group.id}` };
}

export async function joinGroup(player: Client, { path, code }) {
  expect((await player.post(`${path}/members`, { code })).status).toBe(201);
}

export const nameList = (...names: string[]) => ({ names: names.map((name) => ({ name })) });

export async function makeCards(owner: Client, { path }, names: string[], fields = {}) {
  const { status, body, text } = await owner.post(`${path}/accounts`, { ...nameList(...names), ...fields });
  expect(status, text).toBe(201);
  return body.cards;
}

export const logInByCard = (server: Server, { player, password }) =>
  server.anonymous().enter("/logins", { name: player.name, password });

/** Accounts that the owner has made, logged in. */
export async function makePupils(server: Server, owner: Client, group, ...names: string[]) {
  return Promise.all((await makeCards(owner, group, names)).map((card) => logInByCard(server, card)));
}
