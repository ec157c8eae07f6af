import { levelsSection } from "../catalogue/admin-section";
import { doorSection } from "../door/admin-section";
import type { AdminSection } from "./section";
import { wordsSection } from "./words";

/** In the order of their tabs. */
export const sections: AdminSection[] = [wordsSection, doorSection, levelsSection];
