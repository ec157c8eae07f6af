import { expect, test } from "../support/fixtures";
import { expectError, expectRefusal } from "../support/refusals";
import { password } from "../support/server";

async function guestCookie(server, headers = {}) {
  const answer = await server.anonymous().post("/guests", undefined, headers);
  const [pair, ...attributes] = answer.headers["set-cookie"][0].split("; ");
  return { Cookie: pair, attributes, player: answer.body.player };
}

test("over plain http the cookie is HttpOnly and SameSite, lasts, and is not Secure", async ({ server }) => {
  const { attributes } = await guestCookie(server);
  expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax", expect.stringMatching(/^Max-Age=/)]));
  expect(attributes).not.toContain("Secure");
});

test("the cookie is a login for requests and sockets, among other cookies too", async ({ server }) => {
  const { Cookie, player } = await guestCookie(server);
  const headers = { Cookie: `theme=dark; x${Cookie}x; ${Cookie}; last=1` };
  expect((await server.anonymous().get("/me", headers)).body).toEqual({ player });
  const match = await (await server.anonymous().connect(headers)).start("2048");
  expect(match.joined.players).toEqual([player]);
});

test("logging out clears the cookie, and a stale one can still watch", async ({ server }) => {
  const { Cookie } = await guestCookie(server);
  const answer = await server.anonymous().logOut({ Cookie });
  expect(answer.headers["set-cookie"][0]).toContain("Max-Age=0");

  const socket = await server.anonymous().connect({ Cookie });
  socket.send({ type: "start", game: "2048", variant: "classic" });
  await expectError(socket, "login_required");
  const match = await (await server.guest()).start("2048");
  expect((await socket.watch(match.id)).joined.seat).toBeNull();
});

test("a bad token on an upgrade gets 401", async ({ server }) => {
  await expect(server.anonymous().connect({ Authorization: "Bearer made-up" })).rejects.toThrow("401");
});

test("a foreign origin can neither change anything nor open a socket", async ({ server }) => {
  const anna = await server.account("Anna");
  const bruno = { name: "Bruno", password };
  const foreign = [
    "https://other.example",
    "null",
    `${server.url}.other.example`,
    `${server.url}0`,
    "http://127.0.0.1",
  ];
  for (const Origin of foreign) {
    await expectRefusal(anna.post("/guests", undefined, { Origin }), 403, "foreign_origin");
    await expectRefusal(anna.post("/accounts", bruno, { Origin }), 403, "foreign_origin");
    await expectRefusal(anna.post("/logins", { name: "Anna", password }, { Origin }), 403, "foreign_origin");
    await expectRefusal(anna.logOut({ Origin }), 403, "foreign_origin");
    await expect(anna.connect({ Origin })).rejects.toThrow("403 foreign_origin");
  }
  expect(await anna.read("/me")).toEqual({ player: anna.player });
  await expectRefusal(anna.post("/logins", bruno), 401, "wrong_login");
  await expect.poll(() => server.log).toContain("--public-url");
});

test("the server's own origin is served, under any name that reaches it", async ({ server }) => {
  for (const headers of [{ Origin: server.url }, { Origin: "http://hall.example:81", Host: "hall.example:81" }]) {
    expect((await server.anonymous().post("/guests", undefined, headers)).status).toBe(201);
    await (await server.anonymous().connect(headers)).ping();
  }
});

test.describe("behind an https proxy that strips the port from Host", () => {
  test.use({ flags: "--public-url https://hall.example:8443" });
  const proxied = { Origin: "https://hall.example:8443", Host: "hall.example" };

  test("the cookie is Secure", async ({ server }) => {
    expect((await guestCookie(server, proxied)).attributes).toContain("Secure");
  });

  test("only the public origin opens sockets", async ({ server }) => {
    await (await server.anonymous().connect(proxied)).ping();
    for (const Origin of ["http://hall.example:8443", "https://hall.example:9443"]) {
      await expect(server.anonymous().connect({ ...proxied, Origin })).rejects.toThrow("403");
    }
  });
});

test.describe("with a plain http public URL", () => {
  test.use({ flags: "--public-url http://hall.example/" });

  test("the cookie is not Secure", async ({ server }) => {
    expect((await guestCookie(server, { Origin: "http://hall.example" })).attributes).not.toContain("Secure");
  });
});
