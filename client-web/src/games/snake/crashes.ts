import type { Point, State } from "../../protocol/games/snake";

const shownTicks = 45;

export interface Crash {
  at: Point;
  /** From 0, when it happens, to 1. */
  age: number;
}

/** An arena removes a dead snake at once, so its head is remembered here, to show where it died. */
export class Crashes {
  private readonly lastSeen = new Map<number, { at: Point; tick: number }>();

  follow({ snakes }: State, tick: number): Crash[] {
    return snakes.flatMap(({ points: [head] }, seat) => {
      if (head) this.lastSeen.set(seat, { at: head, tick });
      const seen = this.lastSeen.get(seat);
      const age = seen ? (tick - seen.tick) / shownTicks : 0;
      return seen && age > 0 && age < 1 ? [{ at: seen.at, age }] : [];
    });
  }
}
