import type { InnerMessage, Player } from "../protocol/common";
import { text } from ".";
import { language, translated } from "./language";

/** The server speaks English, so these are used only in a translation. */
const en = {
  guest: (number: string) => `Guest ${number}`,
  deleted: "Deleted player",
  unlisted: "Unlisted player",
  houseBots: {} as Record<string, string>,
};

export const serverText = translated("server", en);

let messages: Record<string, string> | undefined;

/**
 * A message of the server's in the reader's language, if the page has that. Only Sokoban and Manufactoria show such
 * messages, so the catalogue arrives with their text.
 */
export function wordMessage({ key = "", values = {} }: Partial<InnerMessage>): string | undefined {
  messages ??= translated<typeof messages>("messages", undefined);
  return messages?.[key]?.replace(/"\{(\w+)\}"|\{(\w+)\}/g, (_, quoted, name) => {
    const value = values[quoted ?? name] ?? "";
    if (typeof value === "object") return wordMessage(value) ?? value.key;
    return quoted ? JSON.stringify(value) : String(value);
  });
}

type Fields = Record<string, unknown>;

/** The titles and comments of the built-in Sokoban levels. They arrive with that game's text. */
let levels: Record<string, string> | undefined;

function translateLevel(about: Fields): void {
  levels ??= translated<typeof levels>("sokobanLevels", undefined);
  for (const field of ["title", "notes"]) {
    const english = about[field];
    if (typeof english === "string" && levels && Object.hasOwn(levels, english)) about[field] = levels[english];
  }
}

/** A name that its owner chose stays as it is. */
function nameOf({ name, guest, house, deleted, unlisted }: Partial<Player> & { name: string }): string {
  if (deleted) return serverText.deleted;
  if (unlisted) return serverText.unlisted;
  if (guest) return name.replace(/^Guest (\d+)$/, (_, number) => serverText.guest(number));
  return house ? name.replace(/^\w+/, (word) => serverText.houseBots[word] ?? word) : name;
}

function translateFields(fields: Fields): void {
  const { message, name, author, collection } = fields;
  if (typeof message === "string") fields.message = wordMessage(fields) ?? message;
  if (typeof name === "string") fields.name = nameOf({ ...fields, name });
  if ((author ?? (collection as Fields | undefined)?.author) === text.product) translateLevel(fields);
}

function walk(part: unknown): void {
  if (typeof part !== "object" || part === null) return;
  translateFields(part as Fields);
  for (const inner of Object.values(part)) walk(inner);
}

/** Puts the server's own words in an answer into the reader's language, in place. */
export function translateAnswer<Answer>(answer: Answer): Answer {
  if (language !== "en") walk(answer);
  return answer;
}
