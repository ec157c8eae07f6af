import { expect, type Page } from "@playwright/test";

/** Pegs are numbered as their keys are, from 1. */
export const peg = (page: Page, number: number) => page.getByRole("button", { name: `Peg ${number}` });

/** The shortest solution, as pairs of keys. */
export function solution(discs: number, from = 1, to = 3): string[] {
  const spare = 6 - from - to;
  return discs === 0 ? [] : [...solution(discs - 1, from, spare), `${from}${to}`, ...solution(discs - 1, spare, to)];
}

export const pressMoves = (page: Page, moves: string[]) => page.keyboard.type(moves.join(""));

export async function middleOf(page: Page, number: number): Promise<[number, number]> {
  const { x, y, width, height } = await peg(page, number).boundingBox();
  return [x + width / 2, y + height * 0.6];
}

/** Takes a disc with the mouse and holds it over another peg. */
export async function dragOver(page: Page, from: number, to: number) {
  await page.mouse.move(...(await middleOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, to)), { steps: 2 });
}

/** The discs as they are drawn in `tower`: by the third of it that each is in, and from the bottom. */
export function drawnPegs(page: Page, tower = ".board-area .hanoi-tower") {
  return page.locator(tower).evaluate((picture) => {
    const frame = picture.getBoundingClientRect();
    const discs = [...picture.querySelectorAll(".hanoi-disc")].map((disc) => {
      const { x, y, width } = disc.getBoundingClientRect();
      return { size: Number(disc.textContent), y, third: Math.floor((3 * (x + width / 2 - frame.x)) / frame.width) };
    });
    discs.sort((a, b) => b.y - a.y);
    return [0, 1, 2].map((third) => discs.filter((disc) => disc.third === third).map(({ size }) => size));
  });
}

/** Checks both what is drawn and what a screen reader finds. */
export async function expectPegs(page: Page, pegs: number[][]) {
  for (const [index, discs] of pegs.entries()) {
    const held = discs.length > 0 ? `from the top, ${[...discs].reverse().join(", ")}` : "empty";
    await expect(peg(page, index + 1)).toHaveAccessibleName(new RegExp(`: ${held}$`));
  }
  await expect.poll(() => drawnPegs(page)).toEqual(pegs);
}
