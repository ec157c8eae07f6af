import { expect, test } from "../support/fixtures";
import { expectRefusal } from "../support/refusals";
import { openLobby } from "../support/together";

test("a lobby's code is read as people copy it", async ({ server }) => {
  const host = await server.guest();
  const lobby = await openLobby(host, "snake", "arena", 4);
  const { code } = await lobby.socket.next("lobby");
  const inScript = (numberingSystem) =>
    new Intl.NumberFormat("en", { numberingSystem, minimumIntegerDigits: 6, useGrouping: false }).format(code);
  const parted = (between) => code.slice(0, 3) + between + code.slice(3);
  const find = (typed) => host.get(`/lobbies/${encodeURIComponent(typed)}`);

  for (const typed of [
    ...["arab", "arabext", "deva", "beng", "thai", "mymr", "fullwide", "mathbold", "hanidec"].map(inScript),
    ...["\u00a0", "\u202f", "\u3000", "\u2011", "\u2013", "\u2212", "ー", "\u200b", "\u00ad", "."].map(parted),
    `\u202a${code}\u202c\n`,
    `\u200f${inScript("arab")}\u200e`,
    `一起玩：${code}。`,
    [...code].map((digit) => `${digit}\ufe0f\u20e3`).join(""),
  ]) {
    expect((await find(typed)).body, JSON.stringify(typed)).toEqual({ match: lobby.id });
  }
  for (const typed of [code.slice(1), `${code}٣`, "\u200b"]) await expectRefusal(find(typed), 404, "unknown_lobby");
});
