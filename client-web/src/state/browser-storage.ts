// What this browser keeps between visits. Its storage may be full or forbidden, and the page goes on without it.

/** `sessionStorage` is for this tab alone, and ends with it. */
type Area = "localStorage" | "sessionStorage";

export function recall<Value>(key: string, area: Area = "localStorage"): Value | undefined {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined forgets. False if the value could not be kept. */
export function remember(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
