import { expect } from "@playwright/test";
import type { Client } from "./client";
import { addLevel, solve } from "./sokoban";

/** A Sokoban board that "R" solves. Each length gives another. */
export const corridor = (length: number) => {
  const wall = "#".repeat(length + 5);
  return `${wall}\n#@$.${" ".repeat(length)}#\n${wall}\n`;
};

export async function solvedLevel(author: Client, file: string) {
  const variant = await addLevel(author, file);
  await solve(author, variant, "R");
  return variant;
}

/** Adds, solves and publishes a Sokoban level that "R" solves, and returns the variant that is listed. */
export async function publish(author: Client, file: string, title: string, note?: string): Promise<string> {
  const answer = await author.post("/catalogue/sokoban", { variant: await solvedLevel(author, file), title, note });
  expect(answer.status, answer.text).toBe(201);
  return answer.body.level.variant;
}
