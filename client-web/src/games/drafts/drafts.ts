import { isOwnerAway, type Problem, problemOf, request } from "../../net/api";
import { currentPlayer, whenPlayerLeaves } from "../../net/current-player";
import type { DraftsBody, Draft as StoredDraft } from "../../protocol/http";
import { keysUnder, recall, remember } from "../../state/browser-storage";
import { playerKey } from "../../state/player-storage";
import { Store } from "../../state/store";
import { draftText } from "./text";

const saveDelayMs = 500;
const retryMs = 2000;
export const longestName = 60;

export interface Draft {
  id: string;
  name: string;
  code: string;
  /** The server's revision that it was made from, or 0. */
  revision: number;
  unsaved?: boolean;
  /** Codes that were sent and not answered. If the server turns out to hold one, that was us and no other tab. */
  unanswered?: string[];
}

interface DraftsState {
  drafts: Draft[];
  current: Draft;
  /** Why the last save failed. */
  problem?: Problem;
  /** A draft was changed both here and elsewhere, so ours went on as a copy. */
  fork?: { name: string; copy: string };
}

// Plain HTTP has no crypto.randomUUID.
const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("-");
const blank = (name: string): Draft => ({ id: newId(), name, code: "", revision: 0 });
const folderOf = (player: string, game: string, variant: string) => playerKey(player, `${game}.drafts/${variant}/`);
const hasHeld = ({ code, unanswered = [] }: Draft, wanted: string) => [code, ...unanswered].includes(wanted);

/**
 * One player's drafts of one level. A change is kept in the browser at once and until the server has it,
 * and is never saved over a change from elsewhere.
 */
export class Drafts {
  private static readonly opened = new Map<string, Drafts>();
  readonly state = new Store<DraftsState>({ drafts: [], current: blank("") });
  /** Its player has left. What is unsaved waits in the browser until they are back. */
  private closed = false;
  /** Keeps what is unsaved here apart from what is in other tabs. */
  private readonly id = newId();
  private timer?: number;
  /** Requests go one at a time, so that each starts from the revision that the last one left. */
  private queue: Promise<unknown> = Promise.resolve();

  static {
    whenPlayerLeaves(() => {
      for (const drafts of Drafts.opened.values()) drafts.closed = true;
      Drafts.opened.clear();
    });
    currentPlayer.subscribe(() => currentPlayer.value && Drafts.sendWaiting(currentPlayer.value.id));
  }

  /** Saves what has waited for this player. Whatever fails goes on waiting. */
  private static sendWaiting(player: string): void {
    for (const key of keysUnder(playerKey(player, ""))) {
      const [, game, variant] = key.match(/([^/]+)\.drafts\/([^/]+)\//) ?? [];
      if (!game || !variant || Drafts.opened.has(folderOf(player, game, variant))) continue;
      Drafts.open(player, game, variant).catch(() => {});
    }
  }

  /** They outlive the page that shows them, and go on trying to save. */
  static async open(player: string, game: string, variant: string): Promise<Drafts> {
    const drafts = Drafts.opened.get(folderOf(player, game, variant)) ?? new Drafts(player, game, variant);
    Drafts.opened.set(drafts.folder, drafts);
    await drafts.refresh();
    drafts.save();
    return drafts;
  }

  /** Holds somebody else's work, which is saved nowhere and meets none of the player's drafts. */
  static unkept(code: string): Drafts {
    const drafts = new Drafts("", "", "");
    drafts.closed = true;
    drafts.show([{ ...blank(""), code }]);
    return drafts;
  }

  private constructor(
    private readonly player: string,
    private readonly game: string,
    private readonly variant: string,
  ) {}

  change(change: Partial<Pick<Draft, "name" | "code">>): void {
    this.amend(this.state.value.current.id, { ...change, unsaved: true });
    this.saveIn(saveDelayMs);
  }

  choose(id: string): void {
    this.show(this.state.value.drafts, id);
  }

  add(name = draftText.numbered(this.state.value.drafts.length + 1), code = ""): void {
    const draft = blank(freeName(name, this.state.value.drafts));
    this.show([draft, ...this.state.value.drafts], draft.id);
    this.change({ code });
  }

  /** Shows a code from elsewhere without laying it over any work. */
  bringIn(name: string, code: string): void {
    const { drafts, current } = this.state.value;
    const same = [current, ...drafts].find((draft) => draft.code === code);
    if (same) this.choose(same.id);
    else if (current.code === "") this.change({ code });
    else this.add(name, code);
  }

  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      const revision = this.find(id)?.revision;
      if (revision)
        await request("DELETE", `${this.path}/${id}?revision=${revision}`, undefined, { player: this.player });
      this.show(this.state.value.drafts.filter((draft) => draft.id !== id));
      // There may be room now for one that was refused.
      this.saveIn(0);
    });
  }

  dismissFork(): void {
    this.state.set({ ...this.state.value, fork: undefined });
  }

  /** Takes in what other tabs and devices have saved, and what other tabs could not. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      if (this.closed) return;
      this.takeOverUnsaved();
      await this.merge();
    });
  }

  save(): void {
    clearTimeout(this.timer);
    if (this.closed) return;
    this.inTurn(async () => {
      // New ones go last, since a full list refuses them and still takes changes to the others.
      const inOrder = [...this.state.value.drafts].sort((one, other) => other.revision - one.revision);
      for (const { id } of inOrder) await this.send(id);
    }).then(
      () => this.state.set({ ...this.state.value, problem: undefined }),
      (error) => {
        const problem = problemOf(error);
        this.state.set({ ...this.state.value, problem });
        if (problem !== "too_many_drafts" && !isOwnerAway(problem)) this.saveIn(retryMs);
      },
    );
  }

  private get path(): string {
    return `/me/drafts/${this.game}/${encodeURIComponent(this.variant)}`;
  }

  private get folder(): string {
    return folderOf(this.player, this.game, this.variant);
  }

  /** What other tabs have left unsaved. One that is still open loses nothing, as it goes on from its memory. */
  private takeOverUnsaved(): void {
    const folderOfRelease = `${this.game}.drafts/${this.player}/${this.variant}/`;
    const keys = [this.folder, folderOfRelease].flatMap(keysUnder).filter((key) => key !== this.folder + this.id);
    const left = keys.flatMap((key) => recall<Draft[]>(key) ?? []);
    if (left.length === 0) return;
    const drafts = new Map(this.state.value.drafts.map((draft) => [draft.id, draft]));
    let { current } = this.state.value;
    for (const theirs of left) {
      const ours = drafts.get(theirs.id);
      if (ours?.unsaved && hasHeld(ours, theirs.code)) continue;
      const taken = ours?.unsaved && !hasHeld(theirs, ours.code) ? this.copyOf(theirs, [...drafts.values()]) : theirs;
      drafts.set(taken.id, taken);
      if (!current.unsaved) current = taken;
    }
    for (const key of keys) remember(key, undefined);
    this.show([...drafts.values()], current.id);
    this.saveIn(saveDelayMs);
  }

  private find(id: string): Draft | undefined {
    return this.state.value.drafts.find((draft) => draft.id === id);
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), ms);
  }

  private show(drafts: Draft[], currentId = this.state.value.current.id, fork = this.state.value.fork): void {
    const current = drafts.find(({ id }) => id === currentId) ?? drafts[0] ?? blank(draftText.numbered(1));
    const unsaved = drafts.filter((draft) => draft.unsaved);
    if (!this.closed) remember(this.folder + this.id, unsaved.length > 0 ? unsaved : undefined);
    this.state.set({ ...this.state.value, drafts: drafts.length > 0 ? drafts : [current], current, fork });
  }

  private amend(id: string, change: Partial<Draft>): void {
    this.show(this.state.value.drafts.map((draft) => (draft.id === id ? { ...draft, ...change } : draft)));
  }

  private async send(id: string): Promise<void> {
    const draft = this.find(id);
    if (!draft?.unsaved) return;
    const { name, code, revision } = draft;
    this.amend(id, { unanswered: [...new Set(draft.unanswered).add(code)] });
    try {
      // With `keepalive` the request outlives a page that is being closed.
      const saved = await request<StoredDraft>(
        "PUT",
        `${this.path}/${id}`,
        { name, code, revision },
        { keepalive: true, player: this.player },
      );
      const now = this.find(id);
      this.amend(id, { revision: saved.revision, unanswered: [], unsaved: now?.code !== code || now.name !== name });
    } catch (error) {
      if (problemOf(error) !== "stale_draft") throw error;
      await this.merge();
      this.saveIn(0);
    }
  }

  private async merge(): Promise<void> {
    const { drafts: stored } = await request<DraftsBody>("GET", this.path, undefined, { player: this.player });
    const drafts = new Map<string, Draft>(stored.map((draft) => [draft.id, draft]));
    let { current, fork } = this.state.value;
    for (const ours of this.state.value.drafts) {
      const theirs = drafts.get(ours.id);
      if (!ours.unsaved) continue;
      if (!theirs || theirs.revision === ours.revision || hasHeld(ours, theirs.code)) {
        drafts.set(ours.id, { ...ours, revision: theirs?.revision ?? 0 });
        continue;
      }
      const copy = this.copyOf(ours, [...drafts.values()]);
      drafts.set(copy.id, copy);
      fork = { name: ours.name, copy: copy.name };
      if (ours.id === current.id) current = copy;
    }
    this.show([...drafts.values()], current.id, fork);
  }

  private copyOf({ name, code }: Draft, others: Draft[]): Draft {
    return { ...blank(freeName(draftText.copyOf(name), others)), code, unsaved: true };
  }
}

function freeName(wanted: string, others: Draft[]): string {
  const stem = [...wanted].slice(0, longestName - " 99".length).join("");
  let name = stem;
  for (let number = 2; others.some((draft) => draft.name === name); number++) name = `${stem} ${number}`;
  return name;
}
