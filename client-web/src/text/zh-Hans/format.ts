// A translation loads before the rest of the client, so it may import only types from there.
const tag = "zh-Hans";

export const number = new Intl.NumberFormat(tag).format;

const dates = new Intl.DateTimeFormat(tag, { dateStyle: "medium" });
export const date = (timestamp: string): string => dates.format(new Date(timestamp));

const days = new Intl.DateTimeFormat(tag, { dateStyle: "full", timeZone: "UTC" });
export const day = (utcDay: string): string => days.format(new Date(utcDay));
