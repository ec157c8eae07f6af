import { levelsSection } from "../catalogue/admin-section";
import { doorSection } from "../door/admin-section";
import { collectionsSection } from "./collections";
import { logSection } from "./log";
import { nowSection } from "./now";
import { playersSection } from "./players";
import { reportsSection } from "./reports";
import type { AdminSection } from "./section";
import { wordsSection } from "./words";

/** In the order of their tabs. */
export const sections: AdminSection[] = [
  nowSection,
  playersSection,
  reportsSection,
  wordsSection,
  doorSection,
  levelsSection,
  collectionsSection,
  logSection,
];
