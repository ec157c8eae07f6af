import { api, request } from "../../net/api";
import { recall, remember } from "../../net/browser-storage";
import type { Custom, Report, Setup } from "../../protocol/games/manufactoria";
import type { VariantInfo } from "../../protocol/http";
import { paths } from "../../ui/router";
import { manufactoria } from ".";
import { bareCode } from "./machine/machine";
import { words } from "./text";
import { chapters, type LevelText } from "./text/levels";

const ownLevelsKey = "manufactoria.ownLevels";
const mostOwnLevels = 24;

export const setupOf = (info: VariantInfo) => info.setup as unknown as Setup;

export const chapterOf = (id: string) => chapters.find(({ levels }) => Object.hasOwn(levels, id));

export function levelText({ id, custom }: { id: string; custom?: Custom }): LevelText {
  if (custom) return { name: custom.name || words.untitled, about: custom.description || words.customTask, hints: [] };
  return chapterOf(id)?.levels[id] ?? { name: id, about: words.customTask, hints: [] };
}

/** The custom levels that were played in this browser, the latest first. */
export const ownLevels = () => recall<string[]>(ownLevelsKey) ?? [];

export function noteOwnLevel(variant: string): void {
  remember(ownLevelsKey, [...new Set([variant, ...ownLevels()])].slice(0, mostOwnLevels));
}

export async function checkCodes(codes: string | Blob, level?: string): Promise<Report[]> {
  const query = new URLSearchParams({ game: manufactoria.id, ...(level && { level }) });
  return (await request<{ reports: Report[] }>("POST", `/checks?${query}`, codes)).reports;
}

/** A custom level becomes a variant when it is first wanted. */
export async function variantFor({ level, custom }: Pick<Report, "level" | "custom">): Promise<string> {
  return custom ? ((await api.addLevels(manufactoria.id, custom.link)).variants[0]?.id ?? "") : (level ?? "");
}

/** The editor takes a machine from the part of its address after the hash. */
export async function editorPath(report: Report): Promise<string> {
  const code = bareCode(report.code ?? "");
  return paths.play(manufactoria.id, await variantFor(report)) + (code && `#${code}`);
}
