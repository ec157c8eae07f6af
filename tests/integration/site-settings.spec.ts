import { join } from "node:path";
import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";

test.use({
  flags: `--site-name <b>"R&D"{site} --theme plain --embed-origin https://Wiki.example.org/page,http://localhost:81`,
});

test("the site's name is text in titles, previews and the manifest", async ({ server }) => {
  const name = "&#60;b&#62;&#34;R&#38;D&#34;{site}";
  const { text } = await send(server.url, "GET", "/tv");
  expect(text).toContain(`<title>Snake TV · ${name}</title>`);
  expect(text).toContain(`<meta property="og:site_name" content="${name}">`);
  expect(text).toContain(`data-name="${name}" data-theme="plain"`);
  expect((await send(server.url, "GET", "/")).text).toContain(`<meta property="og:title" content="${name}">`);
  expect(JSON.parse((await send(server.url, "GET", "/manifest.webmanifest")).text).name).toBe('<b>"R&D"{site}');
});

test("only the TV and watch pages may be framed, and only by the origins that are named", async ({ server }) => {
  const framing = async (path: string) => {
    const { headers } = await send(server.url, "GET", path);
    const policy = /^default-src 'none'; .*frame-ancestors ([^;]*)$/.exec(String(headers["content-security-policy"]));
    return [policy[1], headers["x-frame-options"]];
  };
  for (const path of ["/tv?period=day", "/watch", "/watch/x", "/players/x/live", "/tournaments/x/screen"]) {
    expect(await framing(path), path).toEqual(["https://wiki.example.org http://localhost:81", undefined]);
  }
  for (const path of ["/", "/login", "/admin", "/tv/x", "/match/x", "/players/x", "/index.html", "/api/v1/matches"]) {
    expect(await framing(path), path).toEqual(["'none'", "DENY"]);
  }
});

test("a wrong access, theme, name or origin is a wrong call that names its flag", async ({ folder }) => {
  for (const [flag, value] of [
    ["--access", "member"],
    ["--theme", "dark"],
    ["--site-name", "x".repeat(41)],
    ["--site-name", "a\u0007b"],
    ["--embed-origin", "*"],
    ["--embed-origin", "https://a.example;sandbox"],
  ]) {
    const { status, stderr } = await tickhall(["serve", "--port", "0", "--data", join(folder, "data"), flag, value]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(flag) });
  }
});
