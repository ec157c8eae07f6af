import type { AdminSection } from "./section";

/** In the order of their tabs. */
export const sections: AdminSection[] = [];
