import { api, queryOf } from "../../net/api";
import { addLevels } from "../../net/collections";
import { postFile, type Upload } from "../../net/upload";
import type { Custom, Report, Setup } from "../../protocol/games/manufactoria";
import type { VariantInfo } from "../../protocol/http";
import { paths } from "../../ui/navigation/router";
import { gameId } from "./id";
import { bareCode } from "./machine/machine";
import { words } from "./text";
import { chapters, type LevelText } from "./text/levels";

export const setupOf = (info: VariantInfo) => info.setup as unknown as Setup;

export const chapterOf = (id: string) => chapters.find(({ levels }) => Object.hasOwn(levels, id));

export function levelText({ id, custom }: { id: string; custom?: Custom }): LevelText {
  const task = custom?.defined ? words.define.task : words.customTask;
  if (custom) return { name: custom.name || words.untitled, about: custom.description || task, hints: [] };
  return chapterOf(id)?.levels[id] ?? { name: id, about: task, hints: [] };
}

/** Which kind a custom level is, in a few words. */
export const kindOf = ({ custom }: Setup) => words.define.kinds[custom?.defined ? "defined" : "listed"];

/** The same with all that its solver must know. */
export function howJudged(setup: Setup): string {
  const { domain, kind, numeric } = setup;
  if (!domain) return words.define.judgedOnExamples;
  const asked = kind === "accept" ? "accept" : numeric ? "number" : "output";
  return words.define.judged(words.define.domains[domain], words.define.asks[asked]);
}

/** Puts a custom level that was opened by its address on the player's list, unless the catalogue has it. */
export async function keepOwnLevel(variant: string, { link }: Custom): Promise<void> {
  const { collection, published } = await api.variant(gameId, variant);
  if (!collection && !published) await addLevels(gameId, link);
}

export async function checkCodes(codes: string | Blob, level?: string, upload?: Upload): Promise<Report[]> {
  const query = queryOf({ game: gameId, level: level || undefined });
  return (await postFile<{ reports: Report[] }>(`/checks${query}`, codes, upload)).reports;
}

/** A custom level becomes a variant when it is first wanted. A correct machine brings a defined one from another server. */
export async function variantFor({ level, custom, verdict, code }: Report): Promise<string> {
  if (!custom) return level ?? "";
  return (await addLevels(gameId, verdict === "correct" && code ? code : custom.link)).variants[0]?.id ?? "";
}

/** The editor takes a machine from the part of its address after the hash. */
export async function editorPath(report: Report): Promise<string> {
  const code = bareCode(report.code ?? "");
  return paths.play(gameId, await variantFor(report)) + (code && `#${code}`);
}
