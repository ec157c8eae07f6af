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

  /** The same for a royale, whose frames list each crash for a second. */
  listed({ crashes = [] }: State, tick: number): Crash[] {
    return crashes.flatMap(({ seat, at }) => {
      const first = Math.min(this.lastSeen.get(seat)?.tick ?? tick, tick);
      this.lastSeen.set(seat, { at, tick: first });
      const age = (tick - first) / shownTicks;
      return age < 1 ? [{ at, age }] : [];
    });
  }
}
