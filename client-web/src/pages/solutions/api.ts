import { queryOf, request } from "../../net/api";
import { whenPlayerLeaves } from "../../net/current-player";
import { ensurePlayer } from "../../net/player";
import { postFile, type Upload } from "../../net/upload";
import type { RestoredBody, RestoredSolution } from "../../protocol/http";
import { Store } from "../../state/store";
import { saveFile } from "../account/download";

const partTimeoutMs = 600_000;

interface SolutionFile {
  game: string;
  source: File | string;
  /** How to read it. */
  options?: { rule?: string; encoding?: string };
}

/** A file on its way to the page that restores it. */
export const toRestore = new Store<SolutionFile | undefined>(undefined);
whenPlayerLeaves(() => toRestore.set(undefined));

/** Judging a file can take longer than an ordinary request may. */
const unwatched: Upload = { signal: new AbortController().signal, onProgress() {} };

export async function restore(
  { game, source, options }: SolutionFile,
  upload = unwatched,
): Promise<RestoredSolution[]> {
  await ensurePlayer();
  const query = queryOf({ ...options, game, name: source instanceof File ? source.name : undefined });
  return (await postFile<RestoredBody>(`/me/solutions/import${query}`, source, upload)).solutions;
}

/** Saves each part of the export as a file, and returns how many there were. */
export async function downloadSolutions(game: string): Promise<number> {
  let files = 0;
  let cursor: string | undefined;
  async function send(url: string, init: RequestInit): Promise<Response> {
    const response = await fetch(url, init);
    if (!response.ok) return response;
    const file = await response.blob();
    const name = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
    if (file.size > 0) saveFile(file, ++files > 1 ? name.replace(".", `-${files}.`) : name);
    cursor = response.headers.get("Link")?.match(/cursor=([^>]+)/)?.[1];
    return new Response(null, { status: 204 });
  }
  do {
    const signal = AbortSignal.timeout(partTimeoutMs);
    await request("GET", `/me/solutions/export${queryOf({ game, cursor })}`, undefined, { send, signal });
  } while (cursor);
  return files;
}
