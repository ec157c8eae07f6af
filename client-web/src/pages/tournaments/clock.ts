import type { Tournament } from "../../protocol/http";

/** Answers take different times to come, and a countdown must not jump with each. */
const toleratedMs = 1000;

/** It is counted from the device's date, which unlike its timers goes on while a phone sleeps. */
let serverAheadMs = 0;

export function setServerTime(now: string): void {
  const aheadMs = Date.parse(now) - Date.now();
  if (Math.abs(aheadMs - serverAheadMs) > toleratedMs) serverAheadMs = aheadMs;
}

export const serverTime = (): number => Date.now() + serverAheadMs;

export const secondsUntil = (time: string): number => Math.max(0, Math.ceil((Date.parse(time) - serverTime()) / 1000));

export const phases = ["upcoming", "running", "over"] as const;

/** The end comes by the clock, news or not. The start waits for the server's word, since an early match would not count. */
export const phaseNow = ({ phase, ends_at }: Tournament): Tournament["phase"] =>
  secondsUntil(ends_at) === 0 ? "over" : phase;
