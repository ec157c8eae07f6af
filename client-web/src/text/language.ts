import { recall, remember } from "../state/browser-storage";

/** A language's catalogues, by the names that the English ones give to `translated`. */
type Translation = Record<string, unknown>;

interface Language {
  /** As in `<html lang>`. */
  tag: string;
  /** In the language itself, for a reader who knows no other. */
  name: string;
  /** What any visit needs. */
  loadFirst?(): Promise<{ catalogues: Translation }>;
  /** What would make a first visit too large: the text of Sokoban, Manufactoria and the pages that load on demand. */
  loadRest?(): Promise<{ catalogues: Translation }>;
}

const english: Language = { tag: "en", name: "English" };

export const languages: Language[] = [
  english,
  {
    tag: "zh-Hans",
    name: "中文",
    loadFirst: () => import("./zh-Hans/first"),
    loadRest: () => import("./zh-Hans/rest"),
  },
];

const storageKey = "settings.language";
const baseOf = (tag: string) => tag.split("-")[0]?.toLowerCase();

const preferred = (): Language =>
  [recall<string>(storageKey) ?? "", ...navigator.languages]
    .map((wanted) => languages.find(({ tag }) => baseOf(tag) === baseOf(wanted)))
    .find(Boolean) ?? english;

/** The tag of the language that the page is in. */
export let language = english.tag;
const translation: Translation = {};

/** Modules read their text as they load, so this comes before them. If the download fails, the page is in English. */
export async function loadLanguage(): Promise<void> {
  const { tag, loadFirst } = preferred();
  try {
    Object.assign(translation, (await loadFirst?.())?.catalogues);
    language = tag;
  } catch (error) {
    console.error(error);
  }
}

export async function loadRestOfLanguage(): Promise<void> {
  const rest = await languages.find(({ tag }) => tag === language)?.loadRest?.();
  Object.assign(translation, rest?.catalogues);
}

/** Loads the page again. Matches, seats and drafts are on the server, and come back as after any reload. */
export function switchLanguage(tag: string): void {
  remember(storageKey, tag);
  location.reload();
}

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function overlay(original: unknown, own: unknown): unknown {
  if (!isGroup(original) || !isGroup(own)) return own ?? original;
  return Object.fromEntries(Object.keys({ ...original, ...own }).map((key) => [key, overlay(original[key], own[key])]));
}

/** The reader's version of an English catalogue. What a translation lacks stays English. */
export function translated<Catalogue>(name: string, en: Catalogue): Catalogue {
  return overlay(en, translation[name]) as Catalogue;
}
