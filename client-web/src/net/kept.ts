import { Store } from "./store";

/** A value that this browser keeps, and that its tabs share. */
export class Kept<Value> extends Store<Value> {
  constructor(
    private readonly key: string,
    initial: Value,
  ) {
    super(read(key, initial));
    addEventListener("storage", (event) => {
      if (event.key === key) this.set(read(key, initial));
    });
  }

  /** False if the browser's storage is full or forbidden. The value then lasts until the page is closed. */
  keep(value: Value): boolean {
    this.set(value);
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

function read<Value>(key: string, initial: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch {
    return initial;
  }
}
