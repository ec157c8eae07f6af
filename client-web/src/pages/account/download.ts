import { queryOf, request } from "../../net/api";
import type { ExportBody } from "../../protocol/http";

/** A part can have megabytes. */
const timeoutMs = 600_000;

const exportPart = (cursor?: string) =>
  request<ExportBody>("GET", `/me/export${queryOf({ cursor })}`, undefined, {
    verbatim: true,
    signal: AbortSignal.timeout(timeoutMs),
  });

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Some browsers start to read it only later.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Joins the parts of the player's export, and saves them as one file. */
export async function downloadData(): Promise<void> {
  const data: Record<string, unknown> = {};
  let cursor: string | undefined;
  do {
    const { next, ...part } = await exportPart(cursor);
    for (const [name, value] of Object.entries(part)) {
      const earlier = data[name];
      data[name] = Array.isArray(earlier) ? earlier.concat(value) : value;
    }
    cursor = next ?? undefined;
  } while (cursor);
  saveFile(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }), "tickhall-data.json");
}
