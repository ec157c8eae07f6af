import type { LiveMatch } from "../../protocol/http";

/** Two close runs must not trade the screen with every bite. */
const shortestShowMs = 5000;
const endingMs = 3000;

/** Decides which run the TV shows. */
export class RunChooser {
  private current?: string;
  private shownAt = 0;
  private endedAt?: number;

  /** The run on show is over. */
  ended(): void {
    this.endedAt ??= performance.now();
  }

  /** `runs` are the live ones as the server orders them: the best first, and the paused last. */
  choose(runs: LiveMatch[]): string | undefined {
    const now = performance.now();
    const over = this.endedAt !== undefined;
    const listed = runs.some(({ id }) => id === this.current);
    const holds =
      this.endedAt !== undefined ? now - this.endedAt < endingMs : listed && now - this.shownAt < shortestShowMs;
    const best = runs.find(({ id }) => !(over && id === this.current))?.id;
    if (holds || best === this.current) return this.current;
    this.current = best;
    this.shownAt = now;
    this.endedAt = undefined;
    return best;
  }
}
