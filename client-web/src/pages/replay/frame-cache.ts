import { api, type Problem, problemOf } from "../../net/api";
import type { FramesBody, ReplayFrame } from "../../protocol/http";

/** Each is about 256 KiB at most. */
const pagesKept = 64;
/** Between two pages of a drag. The server allows 20 a second. */
const pauseMs = 60;
const retryMs = 2000;

const holds = ({ from, frames }: FramesBody, index: number) => index >= from && index < from + frames.length;

/** A finished match's frames, fetched in pages around the place that is wanted. */
export class FrameCache {
  /** Why the last request failed. It is tried again. */
  problem?: Problem;
  private pages: FramesBody[];
  private seat?: number;
  private wanted = 0;
  private lastLength: number;
  private timer?: number;
  private fetching = false;
  private closed = false;

  constructor(
    private readonly match: string,
    private readonly opening: FramesBody,
    /** With the frame that a page was asked for, when that comes. */
    private readonly onChange: (arrived?: ReplayFrame) => void,
  ) {
    this.pages = [opening];
    this.lastLength = opening.frames.length;
  }

  frame(index: number): ReplayFrame | undefined {
    const page = this.pageOf(index);
    return page?.frames[index - page.from];
  }

  /** Fetches this frame if it is missing, or else the page that playing on from it will soon need. */
  want(index: number): void {
    this.wanted = index;
    if (this.fetching || this.timer !== undefined) return;
    if (this.frame(index)) this.fetch();
    else this.timer = setTimeout(() => this.fetch(), pauseMs);
  }

  /** Goes over to one seat's frames, or back to the spectators'. They have the same numbers. */
  follow(seat?: number): void {
    this.seat = seat;
    this.pages = [];
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private pageOf(index: number): FramesBody | undefined {
    return this.pages.find((page) => holds(page, index));
  }

  private nextFrom(): number | undefined {
    const half = this.lastLength >> 1;
    // A seek lands in the middle of its page, so that steps both ways need no more.
    if (!this.frame(this.wanted)) return Math.max(0, this.wanted - half);
    const until = Math.min(this.wanted + half + 1, this.opening.count - 1);
    for (let index = this.wanted; index <= until; ) {
      const page = this.pageOf(index);
      if (!page) return index;
      index = page.from + page.frames.length;
    }
    return undefined;
  }

  private async fetch(): Promise<void> {
    const [from, asked, seat] = [this.nextFrom(), this.wanted, this.seat];
    this.timer = undefined;
    this.problem = undefined;
    if (from === undefined) return;
    this.fetching = true;
    try {
      const page = await api.frames(this.match, from, seat);
      if (seat === this.seat) this.keep(page);
    } catch (error) {
      this.problem = problemOf(error);
    }
    this.fetching = false;
    if (this.closed) return;
    if (this.problem) this.timer = setTimeout(() => this.fetch(), retryMs);
    else this.want(this.wanted);
    this.onChange(this.frame(asked));
  }

  private keep(page: FramesBody): void {
    // The last page is short only because the match ends.
    if (!holds(page, page.count - 1)) this.lastLength = page.frames.length;
    const distance = ({ from, frames }: FramesBody) => Math.abs(from + frames.length / 2 - this.wanted);
    this.pages = [page, ...this.pages.sort((a, b) => distance(a) - distance(b))].slice(0, pagesKept);
  }
}
