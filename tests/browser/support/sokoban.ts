import { expect, type Page } from "@playwright/test";
import type { Server } from "../../support/server";
import { addLevel } from "../../support/sokoban";
import { gauge, play } from "./pages";

const arrows = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

export const tool = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const canvas = (page: Page) => page.locator(".board-area canvas");
export const squares = (page: Page) => page.locator(".board-area .sokoban-squares");
export const news = (page: Page) => page.locator(".board-area").getByRole("status");

/** A square as a screen reader finds it. `x` and `y` count from 0. */
export const cell = (page: Page, x: number, y: number) =>
  page.getByRole("table", { name: "Board" }).locator("tbody tr").nth(y).getByRole("cell").nth(x);

export async function playBoard(page: Page, server: Server, board: string) {
  await play(page, "sokoban", await addLevel(await server.guest(), board));
  await expect(squares(page)).toBeVisible();
}

export async function pressMoves(page: Page, lurd: string) {
  for (const letter of lurd) await page.keyboard.press(arrows[letter.toLowerCase()]);
}

export async function expectCounts(page: Page, moves: number, pushes: number) {
  await expect(gauge(page, "Moves")).toHaveText(String(moves));
  await expect(gauge(page, "Pushes")).toHaveText(String(pushes));
}

/** The middle of a square in the window, on a board that is `width` squares wide. */
export async function middleOf(page: Page, width: number, x: number, y: number): Promise<[number, number]> {
  const grid = await squares(page).boundingBox();
  const side = grid.width / width;
  return [grid.x + (x + 0.5) * side, grid.y + (y + 0.5) * side];
}

/** The colour that the canvas has near the right edge of a square, where a box shows its own. */
export async function colourAt(page: Page, width: number, x: number, y: number) {
  return canvas(page).evaluate(
    (element: HTMLCanvasElement, [clientX, clientY]) => {
      const { left, top } = element.getBoundingClientRect();
      const at = [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio];
      const pixel = element.getContext("2d").getImageData(at[0], at[1], 1, 1).data;
      return `#${[...pixel.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    },
    await middleOf(page, width, x + 0.35, y),
  );
}

/** An open floor with the player in its top left corner, and one box. */
export function hall(side: number) {
  const row = (start: string) => `#${start.padEnd(side - 2)}#`;
  const wall = "#".repeat(side);
  return [wall, row("@"), row(" $."), ...Array(side - 4).fill(row("")), wall].join("\n");
}
