import { expect } from "@playwright/test";
import type { Driver } from "./drivers";

/** WebDriver's codes for keys that write nothing. */
export const keys = { enter: "\uE007", left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };

/** What a player does in a tab, with real clicks and keys. */
export class Tab {
  constructor(
    private readonly driver: Driver,
    private readonly origin: string,
  ) {}

  open(path: string) {
    return this.driver.open(this.origin + path);
  }

  async run<Value>(script: (...values) => Value, ...values: unknown[]): Promise<Value> {
    return JSON.parse(await this.driver.evaluate(`JSON.stringify((${script})(...${JSON.stringify(values)}) ?? null)`));
  }

  /** Waits until there is such an element, with this text if any is given. */
  async shows(selector: string, text: string | RegExp = "[") {
    const texts = (selector) =>
      [...document.querySelectorAll(selector)].map((part) => `[${part.textContent}]`).join("");
    await expect.poll(() => this.run(texts, selector), selector).toMatch(text);
  }

  async click(selector: string, text = "") {
    const middle = (selector, text) => {
      const target = [...document.querySelectorAll(selector)].find(
        (part) => part.textContent.includes(text) && part.getClientRects().length > 0,
      );
      target?.scrollIntoView({ block: "center", behavior: "instant" });
      const box = target?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    await expect.poll(() => this.run(middle, selector, text), `${selector} ${text}`).not.toBeNull();
    const move = { type: "pointerMove", ...(await this.run(middle, selector, text)) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.driver.perform([{ type: "pointer", id: "mouse", actions }]);
  }

  async type(text: string) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.driver.perform([{ type: "key", id: "keyboard", actions }]);
  }

  /** Waits until the canvas has more than a plain ground. */
  async draws(selector: string) {
    const colours = (selector) => {
      const canvas = document.querySelector(selector);
      if (!canvas?.width) return 0;
      return new Set(
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
      ).size;
    };
    await expect.poll(() => this.run(colours, selector), selector).toBeGreaterThan(10);
  }
}
