import type { Page } from "@playwright/test";

/** All in CSS pixels. */
interface Picture {
  width: number;
  height: number;
  texts: { words: string; left: number; top: number; right: number; bottom: number }[];
  lines: { colour: string; width: number }[];
  /** The minimap is the only part that is clipped. */
  hasMinimap: boolean;
}

/** Makes the page note what it draws. Returns a way to read the last picture. */
export async function recordPictures(page: Page) {
  await page.addInitScript(() => {
    let picture: Picture | undefined;
    function note(method: string, take: (context: CanvasRenderingContext2D, ...values) => void) {
      const original = CanvasRenderingContext2D.prototype[method];
      CanvasRenderingContext2D.prototype[method] = function (...values) {
        if (!picture) {
          const { width, height } = this.canvas.getBoundingClientRect();
          picture = { width, height, texts: [], lines: [], hasMinimap: false };
          queueMicrotask(() => {
            Object.assign(window, { lastPicture: picture });
            picture = undefined;
          });
        }
        take(this, ...values);
        return original.apply(this, values);
      };
    }
    note("fillText", (context, words, x, y) => {
      const box = context.measureText(words);
      const [left, right] = [x - box.actualBoundingBoxLeft, x + box.actualBoundingBoxRight];
      picture.texts.push({
        words,
        left,
        right,
        top: y - box.actualBoundingBoxAscent,
        bottom: y + box.actualBoundingBoxDescent,
      });
    });
    note("stroke", (context) => {
      const width = (context.lineWidth * context.getTransform().a) / devicePixelRatio;
      picture.lines.push({ colour: String(context.strokeStyle), width });
    });
    note("clip", () => {
      picture.hasMinimap = true;
    });
  });
  return (): Promise<Picture> => page.evaluate("window.lastPicture ?? { texts: [], lines: [] }");
}

export const wordsIn = ({ texts }: Picture) => texts.map(({ words }) => words);

export const overlappingIn = ({ texts }: Picture) =>
  texts.flatMap((a, index) =>
    texts
      .slice(0, index)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.words} and ${b.words}`),
  );
