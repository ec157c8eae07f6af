import type { Claims, ClaimsBody, SkippedLevel } from "../protocol/http";
import type { ListKeys } from "../state/browser-lists";
import { recall, remember } from "../state/browser-storage";
import { request } from "./api";

type File = Claims["files"][number];

const mostFiles = 50;
const mostLevels = 5000;

function batchesOf(files: File[]): File[][] {
  const batches: File[][] = [];
  let levels = 0;
  for (const file of files) {
    const last = batches.at(-1);
    levels += file.variants.length;
    if (last && last.length < mostFiles && levels <= mostLevels) {
      last.push(file);
    } else {
      batches.push([file]);
      levels = file.variants.length;
    }
  }
  return batches;
}

/** Takes each entry off a list once the server has it. Returns whether any is somebody else's. */
async function claimList<Entry>(player: string, game: string, key: string, fileOf: (entry: Entry) => File) {
  const list = () => recall<Entry[]>(key) ?? [];
  let strangers = false;
  // The oldest first, which keeps their order.
  for (const files of batchesOf(list().map(fileOf).reverse())) {
    const { outcomes } = await request<ClaimsBody>("POST", `/levels/claims?game=${game}`, { files }, { player });
    const settled = files.filter((_, index) => outcomes[index] === "kept" || outcomes[index] === "expired");
    const rest = list().filter(
      (entry) => !settled.some(({ variants }) => `${variants}` === `${fileOf(entry).variants}`),
    );
    remember(key, rest.length > 0 ? rest : undefined);
    strangers ||= outcomes.includes("not_yours");
  }
  return strangers;
}

async function claimUnfinishedLevel(player: string, key: string): Promise<void> {
  const level = recall<{ name: string }>(key);
  if (!level) return;
  const draft = { name: [...level.name].slice(0, 60).join("") || "?", code: JSON.stringify(level), revision: 0 };
  await request("PUT", `/me/drafts/manufactoria/new-level/${Date.now()}`, draft, { player });
  remember(key, undefined);
}

interface BroughtFile {
  about: { title?: string };
  variants: string[];
  skipped: SkippedLevel[];
}

const broughtFile = ({ about, variants, skipped }: BroughtFile): File => ({
  name: about.title ?? "",
  variants,
  skipped,
});
const customLevel = (variant: string): File => ({ name: "", variants: [variant], skipped: [] });

export async function claimLists(player: string, listKeys: ListKeys): Promise<void> {
  const strangers = [
    await claimList(player, "sokoban", listKeys.files, broughtFile),
    await claimList(player, "manufactoria", listKeys.levels, customLevel),
  ];
  // Only the lists can tell whose it is.
  if (!strangers.includes(true)) await claimUnfinishedLevel(player, listKeys.unfinished);
}
