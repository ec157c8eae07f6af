import type { Highlight, LiveMatch } from "../../protocol/http";

/** What the TV can show, the most wanted first. */
const priorities = ["snake", "otherGame", "justPaused", "bot", "replay", "houseBot", "resting"] as const;
type Priority = (typeof priorities)[number];

const isBefore = (one: Priority, other: Priority) => priorities.indexOf(one) < priorities.indexOf(other);
const isPlayedByPeople = (priority: Priority) => isBefore(priority, "bot");

/** Two close runs must not trade the screen with every bite. */
const shortestShowMs = 15_000;
const longestPauseMs = 20_000;
const endingMs = { solo: 3000, shared: 8000 };
/** Whoever has just crashed is likely to start again, so nothing fills the gap until then. */
const nextRunMs = 8000;

export interface Item {
  id: string;
  game: string;
  variant: string;
  priority: Priority;
  people: number;
  shared: boolean;
  replay?: Highlight;
}

interface Offer {
  /** Snake's and then the other games', each in the server's order. */
  live: LiveMatch[];
  replays: Highlight[];
}

const keyOf = ({ id, priority }: Item) => (priority === "replay" ? `replay ${id}` : id);

function keepOnly<Value>(map: Map<string, Value>, keys: string[]): void {
  for (const key of map.keys()) if (!keys.includes(key)) map.delete(key);
}

/** Decides what the TV shows. Times are in milliseconds. */
export class Chooser {
  private current?: Item;
  private shownAt = 0;
  private endedAt?: number;
  private readonly restingSince = new Map<string, number>();
  /** When each was last seen to end. The live list still has a match for a moment afterwards. */
  private readonly ends = new Map<string, number>();

  /** What is on show is over, or cannot be shown. */
  ended(now: number): void {
    if (!this.current || this.endedAt !== undefined) return;
    this.endedAt = now;
    this.ends.set(keyOf(this.current), now);
  }

  /** Changes with each cut, also when the only replay starts again. */
  get cut(): string {
    return `${this.current?.id} ${this.shownAt}`;
  }

  choose(offer: Offer, now: number): Item | undefined {
    const items = this.itemsOf(offer, now);
    const { current } = this;
    const listed = current && items.find((item) => keyOf(item) === keyOf(current));
    const [best] = items;
    if (current && this.holds(listed ?? current, listed !== undefined, best, now)) return current;
    this.current = best;
    this.shownAt = now;
    this.endedAt = undefined;
    return best;
  }

  private holds(shown: Item, listed: boolean, best: Item | undefined, now: number): boolean {
    const peopleWait = best !== undefined && isPlayedByPeople(best.priority);
    if (this.endedAt !== undefined) {
      const since = now - this.endedAt;
      const ending = endingMs[shown.shared ? "shared" : "solo"];
      if (shown.people === 0) return !peopleWait && since < ending;
      return since < (peopleWait ? ending : Math.max(ending, nextRunMs));
    }
    if (!listed || best?.priority !== shown.priority || best.people > shown.people) return false;
    const outscored = shown.priority === "snake" && !shown.shared && best.id !== shown.id;
    return !outscored || now - this.shownAt < shortestShowMs;
  }

  private itemsOf({ live, replays }: Offer, now: number): Item[] {
    const resting = live.filter((match) => match.resting).map(({ id }) => id);
    keepOnly(this.restingSince, resting);
    for (const id of resting) if (!this.restingSince.has(id)) this.restingSince.set(id, now);

    const matches = live.map((match): Item => {
      const { id, game, variant, people, players } = match;
      return { id, game, variant, people, shared: players.length > 1, priority: this.priorityOf(match, now) };
    });
    const past = replays.map((replay): Item => {
      const { match: id, game, variant } = replay;
      return { id, game, variant, people: 0, shared: false, priority: "replay", replay };
    });
    keepOnly(this.ends, [...matches, ...past].map(keyOf));
    const endOf = (item: Item) => this.ends.get(keyOf(item)) ?? -1;
    return [...matches.filter((item) => !this.ends.has(keyOf(item))), ...past.sort((a, b) => endOf(a) - endOf(b))].sort(
      (a, b) => priorities.indexOf(a.priority) - priorities.indexOf(b.priority),
    );
  }

  private priorityOf({ id, game, people, players, resting }: LiveMatch, now: number): Priority {
    if (people === 0 && players.every(({ house }) => house)) return "houseBot";
    if (!resting) return people === 0 ? "bot" : game === "snake" ? "snake" : "otherGame";
    // A puzzle counts as resting only after it has long been idle.
    const brief = game === "snake" && now - (this.restingSince.get(id) ?? now) < longestPauseMs;
    return people > 0 && brief ? "justPaused" : "resting";
  }
}
