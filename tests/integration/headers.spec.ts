import { send } from "../support/client";
import { expect, test } from "../support/fixtures";

test("every response has the security headers, and no HSTS over plain http", async ({ server }) => {
  for (const path of ["/", "/api/v1/games", "/api/v1/nothing", "/%zz", "/readyz"]) {
    const { headers } = await send(server.url, "GET", path);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*/);
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "same-origin" });
    expect(headers["strict-transport-security"]).toBeUndefined();
  }
});

test.describe("with an https address", () => {
  test.use({ flags: "--public-url https://hall.example" });

  test("browsers are told to keep to https", async ({ server }) => {
    expect((await send(server.url, "GET", "/")).headers["strict-transport-security"]).toBe("max-age=31536000");
  });
});
