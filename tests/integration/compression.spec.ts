import { distinctLevels } from "../bench/levels.mjs";
import { expect, test } from "../support/fixtures";

/** `fetch` unpacks what is compressed, and keeps the headers. */
async function get(server, path: string, accepted: string, token = "") {
  const headers = { "Accept-Encoding": accepted, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`${server.url}/api/v1${path}`, { headers });
  expect(response.status, path).toBe(200);
  const [encoding, vary] = ["Content-Encoding", "Vary"].map((name) => response.headers.get(name));
  return { encoding, vary, text: await response.text() };
}

test("a large answer is compressed for those who accept it, and a small one is not", async ({ server }) => {
  const { token } = await server.guest();
  for (const path of ["/games", "/games/manufactoria/variants", "/games/sokoban/collections/classic"]) {
    for (const login of ["", token]) {
      const plain = await get(server, path, "identity", login);
      expect(plain).toMatchObject({ encoding: null, vary: "Accept-Encoding" });
      expect(await get(server, path, "br, gzip;q=0.5", login)).toEqual({ ...plain, encoding: "gzip" });
      expect(await get(server, path, "gzip;q=0, *", login)).toEqual(plain);
    }
  }
  expect(await get(server, "/games/2048/variants/classic", "gzip")).toMatchObject({ encoding: null, vary: null });
});

test("no answer that names a player's own levels is compressed", async ({ server }) => {
  const guest = await server.guest();
  const upload = await guest.post("/levels?game=sokoban", distinctLevels(100), { "Accept-Encoding": "gzip" });
  expect(upload.headers["content-encoding"]).toBeUndefined();
  for (let file = 1; file <= 25; file++) await guest.post("/levels?game=sokoban", distinctLevels(1, 100 + file));
  const { collection } = upload.body;
  for (const path of ["/me/export", "/games/sokoban/collections", `/games/sokoban/collections/${collection}`]) {
    const { encoding, text } = await get(server, path, "gzip", guest.token);
    expect(text.length, path).toBeGreaterThan(4096);
    expect(encoding, path).toBeNull();
  }
});
