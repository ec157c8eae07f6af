import { useLayoutEffect, useMemo } from "preact/hooks";
import { clamp } from "../../games/geometry";
import type { Problem } from "../../net/api";
import { ticksPerSecond } from "../../net/clock";
import type { Match } from "../../net/match";
import type { FramesBody, ReplayFrame } from "../../protocol/http";
import { Store, useStore } from "../../state/store";
import { tellApart } from "../../text/names";
import { reducedMotion } from "../../ui/hooks/motion";
import { FrameCache } from "./frame-cache";

/** A player may have thought for hours between two frames. */
const longestGapTicks = ticksPerSecond;
/** A hidden tab gets no refreshes, and goes on from where it was. */
const longestRefreshMs = 100;

interface Position {
  index: number;
  /** The frame at `index`, or while `waiting` for that, the last that has come on the way there. */
  frame: ReplayFrame;
  waiting: boolean;
  playing: boolean;
  speed: number;
  follows?: number;
  problem?: Problem;
}

/** Plays a finished match at its own pace times `speed`, with the long gaps cut short. */
export class Playback {
  /** Boards run a frame forward to this, as they do for a spectator. It stands still in a pause. */
  readonly clock = { now: () => this.tick, stamp: () => Math.floor(this.tick) + 1 };
  readonly position: Store<Position>;
  readonly last: number;
  private readonly match: Omit<Match, "clock" | "state" | "tick">;
  private readonly cache: FrameCache;
  private tick: number;
  private refresh = 0;

  constructor(match: string, opening: FramesBody) {
    const { game, variant, setup, seats } = opening;
    const players = seats.map(({ player }) => player);
    tellApart(players);
    this.match = { id: match, game, variant, setup, players, seat: null, spectators: 0, phase: "begun", pending: [] };
    const frame = opening.frames[0] as ReplayFrame;
    this.last = opening.count - 1;
    this.tick = frame.tick;
    this.position = new Store<Position>({ index: 0, frame, waiting: false, playing: false, speed: 1 });
    this.cache = new FrameCache(match, opening, (arrived) => this.show(this.position.value.index, arrived));
  }

  /** As a spectator would have had it. */
  matchAt(frame: ReplayFrame): Match {
    return { ...this.match, clock: this.clock, ...frame };
  }

  play(): void {
    this.pause();
    if (this.position.value.index === this.last) this.seek(0);
    this.update({ playing: true });
    let before = performance.now();
    const run = () => {
      const now = performance.now();
      this.refresh = requestAnimationFrame(run);
      this.advance((Math.min(now - before, longestRefreshMs) / 1000) * ticksPerSecond * this.position.value.speed);
      before = now;
    };
    run();
  }

  pause(): void {
    cancelAnimationFrame(this.refresh);
    this.update({ playing: false });
  }

  /** Pauses on that frame, or on the nearest that there is. */
  seek(index: number): void {
    this.pause();
    this.show(clamp(index, 0, this.last));
    this.tick = this.position.value.frame.tick;
  }

  setSpeed(speed: number): void {
    this.update({ speed });
  }

  follow(seat?: number): void {
    this.cache.follow(seat);
    this.update({ follows: seat });
    this.show(this.position.value.index);
  }

  close(): void {
    this.pause();
    this.cache.close();
  }

  private advance(ticks: number): void {
    const { index: from, frame, waiting } = this.position.value;
    if (waiting) return;
    let index = from;
    let shown = frame;
    let elapsed = this.tick - frame.tick + ticks;
    for (let next = this.cache.frame(index + 1); next; next = this.cache.frame(index + 1)) {
      const gap = Math.min(next.tick - shown.tick, longestGapTicks);
      if (elapsed < gap) break;
      elapsed -= gap;
      shown = next;
      index++;
    }
    if (index !== from) this.show(index);
    // With no next frame to check it, nothing may be run forward.
    this.tick = shown.tick + (this.cache.frame(index + 1) ? elapsed : 0);
    if (index === this.last) this.pause();
  }

  /** A drag moves on before its page comes, and the board follows it with `standIn`. */
  private show(index: number, standIn?: ReplayFrame): void {
    const before = this.position.value.frame;
    const wanted = this.cache.frame(index);
    const frame = wanted ?? standIn ?? before;
    if (frame !== before) this.tick = frame.tick;
    this.update({ index, frame, waiting: !wanted, problem: this.cache.problem });
    this.cache.want(index);
  }

  private update(change: Partial<Position>): void {
    this.position.set({ ...this.position.value, ...change });
  }
}

function playUnlessReduced(playback: Playback): void {
  if (!reducedMotion.matches) playback.play();
}

/** A playback for as long as the component is shown, with its position and the match as it stands there. */
export function usePlayback(id: string, opening: FramesBody, start = playUnlessReduced) {
  const playback = useMemo(() => new Playback(id, opening), []);
  const position = useStore(playback.position);
  const match = useMemo(() => playback.matchAt(position.frame), [position.frame]);
  useLayoutEffect(() => {
    start(playback);
    return () => playback.close();
  }, []);
  return { playback, match, ...position };
}
