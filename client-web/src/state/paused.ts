import { Store } from "./store";

/** The visitor has asked that nothing outside a match moves or updates by itself. */
export const paused = new Store(false);
