import { expect, test } from "../support/fixtures";
import { expectRefusal } from "../support/refusals";
import { password } from "../support/server";

const burst = 120;

/** Makes guests until one is refused, or three bursts are through. */
async function makeGuests(server, headersOf = (_count) => ({})) {
  for (let made = 0; made < 3 * burst; made++) {
    const answer = await server.anonymous().post("/guests", undefined, headersOf(made));
    if (answer.status !== 201) return { made, refusal: answer };
  }
  return { made: 3 * burst, refusal: undefined };
}

async function expectLimited(answer) {
  await expectRefusal(answer, 429, "rate_limited");
  expect(Number(answer.headers["retry-after"])).toBeGreaterThan(0);
}

test("one address gets a burst of guests, whatever address it claims", async ({ server }) => {
  const { made, refusal } = await makeGuests(server, (count) => ({ "X-Forwarded-For": `192.0.2.${count % 250}` }));
  expect(made).toBeGreaterThanOrEqual(burst);
  await expectLimited(refusal);
});

test.describe("while hashes queue", () => {
  test.use({ quickPasswords: false });

  test("sixty people behind one address can all sign up at once", async ({ server }) => {
    test.slow();
    const accounts = await Promise.all(Array.from({ length: 60 }, (_, index) => server.account(`Pupil ${index}`)));
    expect(new Set(accounts.map((account) => account.player.id)).size).toBe(60);
  });

  test("one who keeps mistyping is held back, while 30 classmates get in", async ({ server }) => {
    test.slow();
    const classmates = Array.from({ length: 30 }, (_, index) => `Pupil ${index}`);
    await Promise.all(["Anna", "Bruno", ...classmates].map((name) => server.account(name)));
    const logins = Promise.all(classmates.map((name) => server.login(name)));
    const mistype = (name) => server.anonymous().post("/logins", { name, password: `${password}!` });
    for (let failed = 0; failed < 10; failed++) await expectRefusal(mistype("Anna"), 401, "wrong_login");
    await expectLimited(await mistype("Anna"));
    await expectLimited(await mistype("ANNA"));
    expect((await logins).map(({ player }) => player.name)).toEqual(classmates);
    expect((await server.login("Bruno")).player.name).toBe("Bruno");
  });
});

test("logins that succeed are not counted as failed", async ({ server }) => {
  const { player } = await server.account("Anna");
  for (let count = 0; count < 12; count++) expect((await server.login("Anna")).player).toEqual(player);
});

test("every try at logging in is counted before it waits for a hash", async ({ server }) => {
  const tries = Array.from({ length: 2 * burst }, () => server.anonymous().post("/logins", {}));
  await expectLimited((await Promise.all(tries)).find(({ status }) => status !== 400));
});

test.describe("behind a trusted proxy", () => {
  test.use({ flags: "--trusted-proxy 127.0.0.0/8" });

  test("the forwarded address counts, read from the right", async ({ server }) => {
    const forged = (count) => ({ "X-Forwarded-For": `198.51.100.${count % 250}, 192.0.2.1` });
    await expectLimited((await makeGuests(server, forged)).refusal);
    const neighbour = await makeGuests(server, () => ({ "X-Forwarded-For": "192.0.2.2" }));
    expect(neighbour.made).toBeGreaterThanOrEqual(burst);
  });
});

test.describe("behind a trusted proxy that adds ports", () => {
  test.use({ flags: "--trusted-proxy 127.0.0.1 --max-connections-per-address 1" });

  test("the address counts, whatever its port", async ({ server }) => {
    const connect = (forwarded) => server.anonymous().connect({ "X-Forwarded-For": forwarded });
    for (const [first, again] of [
      ["203.0.113.7:4711", "203.0.113.7"],
      ["203.0.113.8:4711, 127.0.0.1:80", "[::ffff:203.0.113.8]:1"],
      ["[2001:db8:1::7]:4711", "2001:db8:1::7"],
      ["[2001:db8:2::7]", "[2001:db8:2::8]:80"],
    ]) {
      await connect(first);
      await expect(connect(again), again).rejects.toThrow("429");
    }
  });
});

test.describe("from an exempt address", () => {
  test.use({ flags: "--unlimited-from 127.0.0.1/32" });

  test("guests are not limited", async ({ server }) => {
    expect((await makeGuests(server)).refusal).toBeUndefined();
  });
});
