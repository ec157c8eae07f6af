import type { LiveMatch } from "../../protocol/http";

/** Two close runs must not trade the screen with every bite. */
const shortestShowMs = 5000;
const endingMs = 3000;
const longestPauseMs = 4000;

export type Showing = "playing" | "paused" | "over";

const progressOf = (run: LiveMatch) => JSON.stringify(run.measures);
const scoreOf = (run: LiveMatch) => run.measures[0]?.score ?? 0;

/** Decides which run the TV shows. Every `now` is in milliseconds. */
export class Director {
  private current?: string;
  private shownAt = 0;
  private showing: Showing = "playing";
  private showingSince = 0;
  /** Runs that were shown standing still, each with how far it had come. It gets another turn once that changes. */
  private idle = new Map<string, string>();

  /** Tells it what the frames of the run on show say. */
  see(showing: Showing, now: number): void {
    if (showing !== this.showing) this.showingSince = now;
    this.showing = showing;
  }

  /** `runs` are the live ones, the best first. */
  choose(runs: LiveMatch[], now: number): string | undefined {
    const lasted = now - this.showingSince;
    if (this.showing === "over" && lasted < endingMs) return this.current;

    const live = runs.filter(({ id }) => !(id === this.current && this.showing === "over"));
    const shown = live.find(({ id }) => id === this.current);
    this.idle = new Map(
      [...this.idle].filter(([id, at]) => live.some((run) => run.id === id && progressOf(run) === at)),
    );
    if (shown && this.showing === "paused" && lasted >= longestPauseMs) this.idle.set(shown.id, progressOf(shown));

    const best = live.find(({ id }) => !this.idle.has(id)) ?? live[0];
    if (shown && best && !this.idle.has(shown.id)) {
      if (now - this.shownAt < shortestShowMs || scoreOf(best) === scoreOf(shown)) return shown.id;
    }
    if (best?.id !== this.current) this.cutTo(best?.id, now);
    return this.current;
  }

  private cutTo(run: string | undefined, now: number): void {
    this.current = run;
    this.shownAt = this.showingSince = now;
    this.showing = "playing";
  }
}
