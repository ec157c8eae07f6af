import type { Page } from "@playwright/test";

export const textFile = (buffer: Buffer, name = "levels.txt") => ({ name, mimeType: "text/plain", buffer });

/** A Sokoban collection. "R" solves its first level. */
export const twoLevels = (title: string, rest = "") =>
  textFile(Buffer.from(`Title: ${title}\nAuthor: Ada\n\n#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n${rest}`));

export async function bringFile(page: Page, file: ReturnType<typeof textFile>) {
  await page.goto("/games/sokoban/bring");
  await page.getByLabel("Choose a file").setInputFiles(file);
}
