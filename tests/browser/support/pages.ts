import { expect, type Page } from "@playwright/test";
import { password } from "../../support/server";

export const button = (page: Page, name: string) => page.getByRole("button", { name });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const result = (page: Page) => page.getByRole("region", { name: "Result" });
export const standings = (page: Page) => page.locator(".standings tbody tr");

/** The reading on a match's scoreboard, or on its result. */
export const gauge = (page: Page, label: string) => page.locator(".gauge", { hasText: label }).getByRole("definition");

/** Waits until the page holds a seat and takes input. */
export async function seated(page: Page) {
  await expect(page.getByRole("region", { name: "Controls", includeHidden: true })).toBeAttached();
}

export async function play(page: Page, game: string, variant = "classic") {
  await page.goto(`/play/${game}/${variant}`);
  await seated(page);
}

/** Fills in and sends whichever account form is open. */
export async function submitCredentials(page: Page, name: string, typedPassword = password) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(typedPassword);
  await page.getByLabel("Password").press("Enter");
}

export async function logIn(page: Page, name: string) {
  await page.goto("/login");
  await submitCredentials(page, name);
  await expect(page.getByRole("heading", { name })).toBeVisible();
}

export const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });

/** The tournament form's variants come late and move all that is below them, so a click there must wait. */
export const untilVariantsListed = (page: Page) =>
  page.locator(".tournament-choice").getByRole("checkbox").first().waitFor();
