import { recall, remember } from "./browser-storage";
import { Store } from "./store";

/** A value that this browser keeps, and that its tabs share. */
export class StoredValue<Value> extends Store<Value> {
  constructor(
    private readonly key: string,
    initial: Value,
  ) {
    super(recall<Value>(key) ?? initial);
    addEventListener("storage", (event) => {
      if (event.key === key) this.set(recall<Value>(key) ?? initial);
    });
  }

  /** False if the browser's storage is full or forbidden. The value then lasts until the page is closed. */
  save(value: Value): boolean {
    this.set(value);
    return remember(this.key, value);
  }
}
