import { scoreSomething } from "./support/2048";
import { button, logIn, play } from "./support/pages";
import { expect, test } from "./support/test";

// Browsers trust localhost as they do HTTPS. Under any other name they behave as on a classroom's network.
const host = "classroom.test";

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [`--host-resolver-rules=MAP ${host} 127.0.0.1`, "--no-proxy-server"] }),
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
  await expect(classmate.getByText("Watching Ada")).toBeVisible();
});
