import { scoreSomething } from "./support/2048";
import { button, logIn, play, submitCredentials } from "./support/pages";
import { scan } from "./support/qr";
import { expect, test } from "./support/test";
import { lobbySeats, openLobby, places } from "./support/together";

// Browsers trust localhost as they do HTTPS. Under any other name they behave as on a classroom's network.
const host = "classroom.test";

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: [...launchOptions.args, `--host-resolver-rules=MAP ${host} 127.0.0.1`, "--no-proxy-server"],
      }),
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(`http://${host}:${new URL(site).port}`),
});

test("logging in, playing and copying a link need no secure context", async ({
  page,
  wire,
  server,
  newDevice,
  baseURL,
}) => {
  await server.account("Ada");
  await logIn(page, "Ada");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await play(page, "2048");
  await expect(page.getByRole("link", { name: "Account: Ada" })).toBeVisible();

  await button(page, "Copy watch link").click();
  const selected = await page.evaluate(() => String(getSelection()));
  expect(selected).toContain(`${baseURL}/watch/`);
  await scoreSomething(page, wire);

  const classmate = await newDevice();
  await classmate.goto(selected);
  await expect(classmate.getByRole("heading", { name: "Ada" })).toBeVisible();
});

test("a classmate scans the lobby's code and races, and the TV shows the same address", async ({
  page,
  baseURL,
  newDevice,
}) => {
  const id = await openLobby(page, "2048", "classic", 3);
  const scanned = await scan(page);
  expect(scanned).toBe(`${baseURL}/match/${id}`);
  const classmate = await newDevice();
  await classmate.goto(scanned);
  await expect(lobbySeats(classmate)).toHaveText([/Host$/, /You$/, "Free seat"]);
  await button(page, "Start now").click();
  await expect(places(classmate)).toHaveCount(2);

  await page.goto("/tv");
  expect(await scan(page)).toBe(baseURL);
});

test("making an account and downloading its data need no secure context", async ({ page }) => {
  await page.goto("/account");
  await submitCredentials(page, "Ada");
  await button(page, "Copy code").click();
  expect(await page.evaluate(() => String(getSelection()))).toBe(await page.getByRole("code").textContent());
  await button(page, "I have saved it").click();
  const download = page.waitForEvent("download");
  await button(page, "Download my data").click();
  expect(await (await download).failure()).toBeNull();
});
