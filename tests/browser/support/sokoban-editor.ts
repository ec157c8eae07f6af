import { expect, type Page } from "@playwright/test";

export const drawingBoard = (page: Page) => page.getByRole("application", { name: "Drawing board" });
export const faults = (page: Page) => page.getByRole("list", { name: "What is still wrong" }).getByRole("listitem");
export const chooseTool = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

type Square = [x: number, y: number];

/** The middle of a square in the window. */
export async function placeOf(page: Page, [x, y]: Square) {
  await drawingBoard(page).scrollIntoViewIfNeeded();
  const columns = Number((await drawingBoard(page).getAttribute("aria-label")).match(/\d+/));
  const grid = page.locator(".sokoban-squares");
  await expect(grid).toBeVisible();
  const box = await grid.boundingBox();
  const side = box.width / columns;
  return { x: box.x + (x + 0.5) * side, y: box.y + (y + 0.5) * side };
}

/** One stroke of the mouse through these squares. */
export async function draw(page: Page, tool: string, ...squares: Square[]) {
  await chooseTool(page, tool);
  for (const [index, square] of squares.entries()) {
    const { x, y } = await placeOf(page, square);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** What Ctrl+C would copy. */
export const copied = (page: Page) =>
  page.evaluate(() => {
    (document.activeElement as HTMLElement).closest<HTMLElement>("input, select")?.blur();
    const clipboardData = new DataTransfer();
    document.body.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
    return clipboardData.getData("text/plain");
  });

export const expectBoard = (page: Page, ...lines: string[]) =>
  expect.poll(() => copied(page)).toBe(`${lines.join("\n")}\n`);

export async function pasteBoard(page: Page, text: string) {
  await page.getByRole("button", { name: "Copy, paste" }).click();
  await page.getByLabel("A board to paste").fill(text);
  await page.getByRole("button", { name: "Replace the board" }).click();
}
