import { api, type Problem, problemOf } from "../../net/api";
import type { FramesBody, ReplayFrame } from "../../protocol/http";

/** Each is about 1 MiB at most. */
const stretchesKept = 16;
/** The server simulates the match for every request, and limits them, so a drag asks only where it rests. */
const settleMs = 150;
const retryMs = 2000;

const holds = ({ from, frames }: FramesBody, index: number) => index >= from && index < from + frames.length;

/** A finished match's frames, fetched in stretches around the place that is wanted. */
export class Reel {
  /** Why the last request failed. It is tried again. */
  problem?: Problem;
  private stretches: FramesBody[];
  private wanted = 0;
  private lastLength: number;
  private timer?: number;
  private fetching = false;
  private closed = false;

  constructor(
    private readonly match: string,
    private readonly opening: FramesBody,
    private readonly onChange: () => void,
  ) {
    this.stretches = [opening];
    this.lastLength = opening.frames.length;
  }

  frame(index: number): ReplayFrame | undefined {
    const stretch = this.stretchOf(index);
    return stretch?.frames[index - stretch.from];
  }

  /** Fetches this frame if it is missing, or else the stretch that playing on from it will soon need. */
  want(index: number): void {
    this.wanted = index;
    if (this.fetching || this.problem) return;
    clearTimeout(this.timer);
    if (this.frame(index)) this.fetch();
    else this.timer = setTimeout(() => this.fetch(), settleMs);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private stretchOf(index: number): FramesBody | undefined {
    return this.stretches.find((stretch) => holds(stretch, index));
  }

  private nextFrom(): number | undefined {
    const half = this.lastLength >> 1;
    // A seek lands in the middle of its stretch, so that steps both ways need no more.
    if (!this.frame(this.wanted)) return Math.max(0, this.wanted - half);
    const until = Math.min(this.wanted + half + 1, this.opening.count - 1);
    for (let index = this.wanted; index <= until; ) {
      const stretch = this.stretchOf(index);
      if (!stretch) return index;
      index = stretch.from + stretch.frames.length;
    }
    return undefined;
  }

  private async fetch(): Promise<void> {
    const from = this.nextFrom();
    this.problem = undefined;
    if (from === undefined) return;
    this.fetching = true;
    try {
      this.keep(await api.frames(this.match, from));
    } catch (error) {
      this.problem = problemOf(error);
    }
    this.fetching = false;
    if (this.closed) return;
    if (this.problem) this.timer = setTimeout(() => this.fetch(), retryMs);
    else this.want(this.wanted);
    this.onChange();
  }

  private keep(stretch: FramesBody): void {
    // The last stretch is short only because the match ends.
    if (!holds(stretch, stretch.count - 1)) this.lastLength = stretch.frames.length;
    const distance = ({ from, frames }: FramesBody) => Math.abs(from + frames.length / 2 - this.wanted);
    this.stretches = [stretch, ...this.stretches.sort((a, b) => distance(a) - distance(b))].slice(0, stretchesKept);
  }
}
