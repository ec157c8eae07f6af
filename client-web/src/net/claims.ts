// Moves the lists that the page of 0.1.0 kept in the browser to their owner, and offers what may be somebody else's.
import type { Claims, ClaimsBody, SkippedLevel } from "../protocol/http";
import { recall, remember } from "../state/browser-storage";
import { listKeys, type Offer, offers } from "../state/list-offers";
import { playerKey } from "../state/player-storage";
import { api, request } from "./api";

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

interface BroughtFile {
  about: { title?: string };
  variants: string[];
  skipped: SkippedLevel[];
}

/** A custom level is listed by its variant alone. */
type Entry = BroughtFile | string;

interface List {
  game: string;
  key: string;
}

const lists: List[] = [
  { game: "sokoban", key: listKeys.files },
  { game: "manufactoria", key: listKeys.levels },
];

const fileOf = (entry: Entry): File =>
  typeof entry === "string"
    ? { name: "", variants: [entry], skipped: [] }
    : { name: entry.about.title ?? "", variants: entry.variants, skipped: entry.skipped };

const idOf = ({ variants }: File) => `${variants[0]} ${variants.at(-1)} ${variants.length}`;
const entriesOf = ({ key }: List) => recall<Entry[]>(key) ?? [];

/** What stays in the browser for others, and is neither claimed for this player again nor offered to them. */
const settledKey = (player: string) => playerKey(player, "settledEntries");
const settledBy = (player: string) => recall<string[]>(settledKey(player)) ?? [];
const settle = (player: string, id: string) => remember(settledKey(player), [...settledBy(player), id]);

async function claim(player: string, list: List, files: File[], confirmed: boolean) {
  const path = `/levels/claims?game=${list.game}`;
  const { outcomes } = await request<ClaimsBody>("POST", path, { files, confirmed }, { player });
  const filesThatAre = (...wanted: string[]) => files.filter((_, index) => wanted.includes(outcomes[index] ?? ""));
  const gone = filesThatAre("kept", "expired").map(idOf);
  const rest = entriesOf(list).filter((entry) => !gone.includes(idOf(fileOf(entry))));
  remember(list.key, rest.length > 0 ? rest : undefined);
  for (const file of filesThatAre("shared")) settle(player, idOf(file));
  return { outcomes, unclaimed: filesThatAre("unsure", "no_room") };
}

function offer(player: string, id: string, what: Pick<Offer, "game" | "title" | "accept">): void {
  const withdraw = () => offers.set(offers.value.filter((other) => other.player !== player || other.id !== id));
  withdraw();
  const accept = async () => {
    const kept = await what.accept();
    if (kept) withdraw();
    return kept;
  };
  const decline = () => {
    settle(player, id);
    withdraw();
  };
  offers.set([...offers.value, { ...what, player, id, accept, decline }]);
}

function offerFile(player: string, list: List, file: File): void {
  offer(player, idOf(file), {
    game: list.game,
    title: async () => file.name || (await api.variant(list.game, file.variants[0] ?? "")).title,
    accept: async () => (await claim(player, list, [file], true)).unclaimed.length === 0,
  });
}

async function moveUnfinishedLevel(player: string, isTheirs: boolean): Promise<void> {
  const key = listKeys.unfinished;
  const level = recall<{ name: string }>(key);
  if (!level || settledBy(player).includes(key)) return;
  const name = [...level.name].slice(0, 60).join("") || "?";
  async function accept(): Promise<boolean> {
    const draft = { name, code: JSON.stringify(level), revision: 0 };
    // Another tab may have moved it.
    if (recall(key)) await request("PUT", `/me/drafts/manufactoria/new-level/${Date.now()}`, draft, { player });
    remember(key, undefined);
    return true;
  }
  if (isTheirs) await accept();
  else offer(player, key, { game: "manufactoria", title: async () => name, accept });
}

export async function claimLists(player: string): Promise<void> {
  const settled = settledBy(player);
  let keptSome = false;
  for (const list of lists) {
    // The oldest first, which keeps their order.
    const files = entriesOf(list).map(fileOf).reverse();
    for (const batch of batchesOf(files.filter((file) => !settled.includes(idOf(file))))) {
      const { outcomes, unclaimed } = await claim(player, list, batch, false);
      keptSome ||= outcomes.includes("kept");
      for (const file of unclaimed) offerFile(player, list, file);
    }
  }
  // Only the lists can tell whose it is, and only if they were all this player's.
  await moveUnfinishedLevel(player, keptSome && lists.every((list) => entriesOf(list).length === 0));
}
