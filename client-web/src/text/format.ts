import { ticksPerSecond } from "../net/clock";
import { language } from "./language";

const numbers = new Intl.NumberFormat(language);
const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const times = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const lists = new Intl.ListFormat(language);

export const formatNumber = (value: number): string => numbers.format(value);

export const formatDate = (timestamp: string): string => dates.format(new Date(timestamp));

export const formatTime = (timestamp: string): string => times.format(new Date(timestamp));

/** As minutes, seconds and hundredths, which is fine enough to tell any two ticks apart. */
export function formatTicks(ticks: number): string {
  const seconds = ticks / ticksPerSecond;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, "0")}`;
}

export const formatSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const formatNames = (players: { name: string }[]): string => lists.format(players.map(({ name }) => name));

/** For English text, such as "1,000 moves". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
