import { expect, type Page } from "@playwright/test";
import axe from "axe-core/axe.min.js";

/** The dark theme changes only colours, so no other rule can find anything new in it. */
const checks = {
  dark: ["color-contrast", "link-in-text-block"],
  light: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
};

/** Runs in the page. Colours are judged as they end up, not halfway through a fade. */
async function findViolations(runOnly: string[]) {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/** Expects axe-core to find nothing wrong with the page as it stands, in the light theme and in the dark. */
export async function expectAccessible(page: Page, state = page.url()) {
  // The content security policy would refuse a script element.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await page.evaluate(findViolations, checks[colorScheme]), `${state}, ${colorScheme}`).toEqual([]);
  }
}
