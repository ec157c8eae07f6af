import { expect, type Page } from "@playwright/test";

/** Correct machines. */
export const straight = "c12:6f3;c12:7f3;c12:8f3;";
export const noRed = "c11:6f2;p12:6f3;c12:7f3;c12:8f3;";

export const exactButton = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const verdict = (page: Page) => page.getByRole("region", { name: "Verdict" });
export const solved = (page: Page) => page.getByRole("dialog", { name: "Solved!" });
export const draftButton = (page: Page) => page.getByRole("button", { name: "Machines" });

/** By its place in a share code, such as "12:7". */
export const cell = (page: Page, place: string) => page.locator(`#cell-${place.replace(":", "-")}`);

export async function ready(page: Page) {
  await expect(page.locator(".mf-workshop")).toHaveAttribute("data-ready", "true");
}

export async function openLevel(page: Page, level: string, parts = "") {
  await page.goto(`/play/manufactoria/${level}${parts && `#${parts}`}`);
  await ready(page);
}

export async function pressKeys(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function middleOf(page: Page, place: string) {
  const { x, y, width, height } = await cell(page, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With one pointer event from each place to the next. */
export async function drag(page: Page, ...places: string[]) {
  for (const [index, place] of places.entries()) {
    const { x, y } = await middleOf(page, place);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Waits until the server holds these drafts of the page's player, each as "name code". */
export async function expectDrafts(page: Page, level: string, wanted: string[]) {
  const stored = async () => {
    const { drafts } = await (await page.request.get(`/api/v1/me/drafts/manufactoria/${level}`)).json();
    return drafts.map(({ name, code }) => `${name} ${code}`).sort();
  };
  await expect.poll(stored).toEqual(wanted);
}

/** Waits until the page has told the match of this machine. */
export async function expectLoaded(wire, parts: string) {
  await expect.poll(() => wire.frames.at(-1)?.state.machine.code.split("code=")[1]).toBe(parts);
}

export async function importCode(page: Page, text: string) {
  if (!(await page.getByRole("dialog").isVisible())) await exactButton(page, "Import, share").click();
  await page.getByLabel("Paste a link or a code").fill(text);
  await exactButton(page, "Import").click();
}
