import type { Page } from "@playwright/test";

export const tool = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const unrankedMark = (page: Page) => page.getByText("Unranked", { exact: true });

/** What a screen reader is told about the board. */
export const news = (page: Page) => page.locator(".screen").getByRole("status");

export const acceptUnranked = (page: Page) => tool(page, "Play unranked").click();

export async function speedUpFully(page: Page) {
  for (let press = 0; press < 4; press++) await page.keyboard.press("Equal");
}
