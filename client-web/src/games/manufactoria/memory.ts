// What this browser keeps between visits. Storage may be full or forbidden, and the game goes on without it.

const prefix = "manufactoria/";

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined forgets. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    // The value is simply not kept.
  }
}

export function keysUnder(folder: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix + folder) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}
