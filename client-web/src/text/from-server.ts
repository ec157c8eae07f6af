import type { ErrorCode } from "../protocol/common";
import { text } from ".";
import { language, translated } from "./language";

/** By the server's English, with `{}` for each value. A translation places the values as `{1}`, `{2}`… */
type Patterns = Record<string, string>;

/** The server speaks English, so English needs no entries here. */
const en = {
  /** The titles and comments of the built-in Sokoban levels. */
  levels: {} as Record<string, string>,
  /** The names that the server gives to guests, deleted players and its own bots. */
  names: {} as Patterns,
  /** For a message that no pattern fits: what its code means, and then the English. */
  untranslated: (problem: string, message: string) => `${problem} (${message})`,
};

export const serverText = translated("server", en);

// A value in quotes is taken whole, whatever it holds.
const value = /("(?:[^"\\]|\\.)*"|.+?)/.source;
const escaped = (literal: string) => literal.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

function translate(english: string, patterns: Patterns): string | undefined {
  // The longest first, since a short pattern can also fit a longer one's sentence.
  for (const [pattern, own] of Object.entries(patterns).sort(([a], [b]) => b.length - a.length)) {
    const literals = pattern.split("{}");
    if (!literals.every((literal) => english.includes(literal))) continue;
    const values = new RegExp(`^${literals.map(escaped).join(value)}$`, "s").exec(english);
    if (!values) continue;
    return own.replace(/\{(\d)\}/g, (_, place) => {
      const found = values[Number(place)] ?? "";
      return found.startsWith('"') ? found : (translate(found, patterns) ?? found);
    });
  }
  return undefined;
}

/** Only Sokoban and Manufactoria show the server's own sentences, so the patterns arrive with their text. */
export const translateMessage = (message: string): string | undefined =>
  translate(message, translated<Patterns>("serverMessages", {}));

type Fields = Record<string, unknown>;

function translateLevel(about: Fields): void {
  for (const field of ["title", "notes"]) {
    const english = about[field];
    if (typeof english === "string" && Object.hasOwn(serverText.levels, english)) {
      about[field] = serverText.levels[english];
    }
  }
}

function translateFields(fields: Fields): void {
  const { message, code, name, guest, house, deleted, author, collection } = fields;
  if (typeof message === "string") {
    const problem = text.problems[code as ErrorCode];
    fields.message = translateMessage(message) ?? (problem ? serverText.untranslated(problem, message) : message);
  }
  // An account's name is its owner's choice, and stays as it is.
  if ((guest || house || deleted) && typeof name === "string") fields.name = translate(name, serverText.names) ?? name;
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
