// Draws the PNG icons in public/. Run it after changing the picture: node client-web/draw-icons.mjs /usr/bin/chromium
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const picture = (scale) => `
  <body style="margin: 0; background: #231a3d">
    <svg viewBox="-50 -50 100 100" style="display: block" stroke-linecap="round" stroke-linejoin="round">
      <g transform="scale(${scale})">
        <path d="M-36 38V-4a36 36 0 0 1 72 0v42z" fill="#e8503f"/>
        <path d="M-30 31V-4a30 30 0 0 1 60 0v35" fill="none" stroke="#ffe9a8" stroke-width="5"
              pathLength="140" stroke-dasharray="0 9.999"/>
        <path d="M-23 39V-4a23 23 0 0 1 46 0v43z" fill="#ffc53d" stroke="#231a3d" stroke-width="2"/>
        <path d="m-12 8 9 9 15-19" fill="none" stroke="#231a3d" stroke-width="8"/>
      </g>
    </svg>`;

// A launcher may cut a maskable icon down to a circle of 80% of its side.
const icons = [
  ["apple-touch-icon", 180, 0.95],
  ["icon-192", 192, 1],
  ["icon-512", 512, 1],
  ["icon-maskable", 512, 0.75],
];

const browser = await chromium.launch({ executablePath: process.argv[2] });
for (const [name, side, scale] of icons) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(picture(scale));
  await page.screenshot({ path: fileURLToPath(new URL(`public/${name}.png`, import.meta.url)) });
}
await browser.close();
