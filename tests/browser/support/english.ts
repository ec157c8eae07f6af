import type { BrowserContext } from "@playwright/test";

/** Names of things, formats and keys, which a Chinese page writes in Latin letters too. */
const latinInChinese = new Set(
  [
    "Tickhall Manufactoria UTC XSB SOK SLC zip LURD UTF LE BE Windows KOI GB Big JIS EUC KR",
    "Authorization Bearer Esc Shift Ctrl Delete WASD HJKL",
    // House bots.
  ].flatMap((line) => line.split(" ")),
);

/** Runs in the page, and reports every text that it ever shows, announces or draws. */
function reportTexts() {
  const attributes = [
    "aria-label",
    "aria-description",
    "aria-roledescription",
    "aria-valuetext",
    "title",
    "placeholder",
    "alt",
    "label",
  ];
  const seen = new Set<string>();
  function report(text: string | null) {
    if (!text || seen.has(text)) return;
    seen.add(text);
    window.reportText(text);
  }
  function read(node: Node) {
    if (node instanceof Text) return report(node.data);
    if (!(node instanceof Element) || node.matches("noscript, code, [lang=en]")) return;
    for (const name of attributes) report(node.getAttribute(name));
    if (!node.matches("textarea")) node.childNodes.forEach(read);
  }
  // The page is marked as English until the client has started.
  new MutationObserver(() => {
    if (!document.querySelector("main")) return;
    report(document.title);
    read(document.body);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: attributes });

  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    report(text);
    fillText.call(this, text, ...place);
  };
}

function hasEnglish(text: string) {
  // Addresses, share codes, options and moves in LURD are not words.
  const words = text.replace(/(https?:\/\/|:\d+\/|\?lvl=|--)\S+|^[lurdLURD]+$/g, "").match(/[A-Za-z]{2,}/g) ?? [];
  return words.some((word) => !latinInChinese.has(word));
}

/** Returns a list that grows by each text with English in it. A raw key, `undefined` and `NaN` count as English. */
export async function collectEnglish(context: BrowserContext) {
  const found: string[] = [];
  await context.exposeFunction("reportText", (text: string) => {
    if (hasEnglish(text)) found.push(text);
  });
  await context.addInitScript(reportTexts);
  return found;
}
