export const ticksPerSecond = 60;
const ticksPerMs = ticksPerSecond / 1000;

const leadTicks = 2;
const spectatorDelayMs = 100;
/** The server holds an early input for 30 ticks at most, so drawing further ahead would show turns too late. */
const longestLeadTicks = 30;

const easingMs = 200;
const longestEasedTicks = 10;

/** The tick that the page is drawing. It has a fraction, so that motion is smooth at any refresh rate. */
export class Clock {
  // Each is a tick less the page's own time in ticks.
  private offset = Number.NEGATIVE_INFINITY;
  private target = 0;
  private readAt = 0;

  /** A player draws ahead of the server, so that an input arrives before the tick on which they saw it happen. */
  lead(frameTick: number, roundTripMs: number): void {
    this.aim(frameTick + Math.min(roundTripMs * ticksPerMs + leadTicks, longestLeadTicks));
  }

  /** A spectator draws behind, so that every turn is known by the time it is drawn. */
  trail(frameTick: number): void {
    this.aim(frameTick - spectatorDelayMs * ticksPerMs);
  }

  /** Frames arrive unevenly, so the clock eases towards each correction and never visibly jumps. */
  now(): number {
    const time = performance.now();
    this.offset += (this.target - this.offset) * (1 - Math.exp((this.readAt - time) / easingMs));
    this.readAt = time;
    return time * ticksPerMs + this.offset;
  }

  /** The tick whose step is being drawn, which is the one to stamp on an input. */
  stamp(): number {
    return Math.floor(this.now()) + 1;
  }

  private aim(tick: number): void {
    this.target = tick - performance.now() * ticksPerMs;
    if (Math.abs(this.target - this.offset) > longestEasedTicks) this.offset = this.target;
  }
}
