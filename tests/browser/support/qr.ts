import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const scanner = readFileSync(createRequire(import.meta.url).resolve("jsqr"), "utf8");

/** What a phone that is pointed at the window would read. The page does the decoding, since Node reads no PNG. */
export async function scan(page: Page) {
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const screenshot = (await page.screenshot()).toString("base64");
  await page.evaluate(scanner);
  return page.evaluate(async (screenshot) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(screenshot), (c) => c.charCodeAt(0))]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    return window.jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
  }, screenshot);
}
