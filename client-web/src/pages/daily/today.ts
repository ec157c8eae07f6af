import { api } from "../../net/api";
import { type Loaded, useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import type { DailyBody } from "../../protocol/http";
import { useStore } from "../../state/store";
import { useWindowEvent } from "../../ui/hooks/listen";
import { useTimeout } from "../../ui/hooks/timeout";

export type Challenge = DailyBody["challenges"][number];

export interface Today extends DailyBody {
  /** By `performance.now()`, since the device's own date may be wrong. */
  closesAt: number;
}

async function loadToday(): Promise<Today> {
  const daily = await api.daily();
  return { ...daily, closesAt: performance.now() + daily.seconds_left * 1000 };
}

/** Today's challenges, loaded again when the day closes. */
export function useToday(): Loaded<Today> {
  const today = useLoad(loadToday, [useStore(currentPlayer)?.id]);
  const closesAt = today.value?.closesAt;
  useTimeout(today.reload, closesAt && Math.max(1000, closesAt - performance.now()), [closesAt]);
  // Timers stand still while a device sleeps.
  useWindowEvent("visibilitychange", () => document.hidden || today.reload());
  return today;
}

export function addDays(day: string, days: number): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
