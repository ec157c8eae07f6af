const checkEveryMs = 50;

/** How long the server may say nothing before it is asked, and how long past a round trip its answer may take. */
const limits = {
  resting: { quietMs: 400, patienceMs: 500 },
  steering: { quietMs: 250, patienceMs: 400 },
};

/** A server that has only stalled is likely to answer before its answer is this late. */
const stallMs = 1000;

/** A line that has been silent this long is more likely to work if it is opened anew. */
const giveUpMs = 4000;

/** An answer that is `late` may have met a stall of the server. After that the line counts as `cut`. */
export type LineState = "answering" | "late" | "cut";

interface WatchedLine {
  /** Undefined until it is known, since a line cannot be called slower than usual before then. */
  roundTripMs(): number | undefined;
  steering(): boolean;
  ping(): void;
  onSilent(state: LineState): void;
  onDead(): void;
}

/**
 * Notices within a second that a line has gone silent. It counts its own checks and reads no clock, so that a stall of
 * the page is not taken for the line's.
 */
export class SilenceWatch {
  state: LineState = "answering";
  private quietMs = 0;
  /** Since something was sent that must be answered. */
  private waitedMs?: number;
  private pinged = false;
  private timer?: number;

  constructor(private readonly line: WatchedLine) {}

  start(): void {
    this.timer ??= setInterval(() => this.check(), checkEveryMs);
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  expectAnswer(): void {
    this.waitedMs ??= 0;
  }

  reset(): void {
    this.state = "answering";
    this.pinged = false;
    this.quietMs = 0;
    this.waitedMs = undefined;
  }

  private check(): void {
    const roundTripMs = this.line.roundTripMs();
    if (document.hidden || roundTripMs === undefined) return;
    const { quietMs, patienceMs } = limits[this.line.steering() ? "steering" : "resting"];
    this.quietMs += checkEveryMs;
    if (this.waitedMs !== undefined) this.waitedMs += checkEveryMs;
    if (this.quietMs >= quietMs && !this.pinged) {
      this.pinged = true;
      this.expectAnswer();
      this.line.ping();
    }
    const lateMs = (this.waitedMs ?? 0) - roundTripMs - patienceMs;
    const state = lateMs >= stallMs ? "cut" : "late";
    if (lateMs >= giveUpMs) {
      this.line.onDead();
    } else if (lateMs >= 0 && state !== this.state) {
      this.state = state;
      this.line.onSilent(state);
    }
  }
}
