import { button, link, result } from "./support/pages";
import { expect, test } from "./support/test";
import { finalRows, lobbySeats, matchOf, openLobby, places } from "./support/together";

test("a code typed on the home page seats a guest, who inherits the lobby when its host leaves", {
  tag: ["@touch", "@lag"],
}, async ({ page, newDevice }) => {
  const id = await openLobby(page, "2048", "classic", 4);
  const code = await page.locator(".lobby-code span").allTextContents();
  const guest = await newDevice();
  await guest.goto("/");
  await guest.getByLabel("Got a code?").fill(code[0]);
  await button(guest, "Join").click();
  await expect(guest.getByRole("alert")).toHaveText("A code has six, eight or ten digits.");
  await guest.getByLabel("Got a code?").fill(code.join(" "));
  await button(guest, "Join").click();
  expect(await matchOf(guest)).toBe(id);
  await expect(lobbySeats(guest)).toHaveText([/Host$/, /You$/, "Free seat", "Free seat"]);
  await expect(button(guest, "Add a bot")).toBeHidden();

  await guest.reload();
  await expect(lobbySeats(guest)).toHaveText([/Host$/, /You$/, "Free seat", "Free seat"]);
  await link(page, "Leave the lobby").click();
  await expect(lobbySeats(guest)).toHaveText([/YouHost$/, "Free seat", "Free seat", "Free seat"]);
  await button(guest, "Fill with bots").click();
  await expect(places(guest)).toHaveCount(4);
  await expect(button(guest, "End match")).toBeVisible();
});

test("strangers meet in a quick match, which starts by itself", { tag: "@lag" }, async ({ page, newDevice }) => {
  const other = await newDevice();
  await page.goto("/together");
  await link(page, "Quick match: 2048").click();
  await expect(page.getByText("Waiting for another player")).toBeVisible();
  await other.goto("/together/2048");
  await expect(page.getByRole("timer")).toHaveText(/Starts in \d+ s/);
  expect(await matchOf(other)).toBe(await matchOf(page));
  for (const each of [page, other]) await expect(places(each)).toHaveCount(2);
});

test("a spectator of a lobby can take a seat", async ({ page, newDevice }) => {
  const id = await openLobby(page, "hanoi", "scrambled-3", 3);
  const visitor = await newDevice();
  await visitor.goto(`/watch/${id}`);
  await expect(visitor.getByText("1 of 3 seats taken")).toBeVisible();
  await link(visitor, "Take a seat").click();
  await expect(page.getByText("2 of 3 seats taken")).toBeVisible();
});

test("a player who also watches their match in another tab loses nothing by leaving that", async ({ page, server }) => {
  const id = await openLobby(page, "2048", "classic", 2);
  const rival = await (await server.guest()).join(id);
  const projector = await page.context().newPage();
  await projector.goto(`/watch/${id}`);
  await rival.frame(({ spectators, state }) => spectators === 1 && state.phase === "running");
  await link(projector, "Leaderboards").click();
  const since = rival.latest.tick;
  const { state } = await rival.frame(({ spectators, tick }) => spectators === 0 && tick >= since);
  expect(state.seats[0].status).toBe("playing");
});

test("whoever gets no seat is told why, and can watch", async ({ page, server }) => {
  const main = page.getByRole("main");
  const [ada, bob] = [await server.account("Ada"), await server.account("Bob")];
  async function race(seats: number) {
    const host = await ada.connect();
    host.send({ type: "start", game: "2048", variant: "classic", seats });
    const { match } = await host.next("joined");
    const rival = await bob.join(match);
    if (seats > 2) host.send({ type: "begin", match });
    await rival.frame(({ state }) => state.phase !== "waiting");
    return { match, host, rival };
  }

  await page.goto("/join/000000");
  await expect(main).toContainText("No lobby has that code");
  await page.goto("/match/nothing");
  await expect(main).toContainText("There is no such match");
  await page.goto(`/match/${(await ada.start("2048")).id}`);
  await expect(main).toContainText("Every seat in this match is taken");

  const { match, host, rival } = await race(3);
  await page.goto(`/match/${match}`);
  await expect(main).toContainText("This match has started without you");
  await link(page, "Watch it").click();
  await expect(places(page)).toHaveText([/Ada/, /Bob/]);

  host.send({ type: "resign", match });
  await rival.resign();
  await page.goto(`/match/${match}`);
  await expect(result(page)).toContainText("This match is over.");
  await expect(finalRows(page)).toHaveCount(2);
  await expect(button(page, "Rematch")).toBeHidden();
});

test("a host's order that comes too late is explained, and the lobby stays", { tag: "@lag" }, async ({
  page,
  server,
  wire,
}) => {
  const id = await openLobby(page, "2048", "classic", 3);
  const guest = await (await server.guest()).join(id);
  await expect(button(page, "Start now")).toBeEnabled();
  wire.toPage = (message) => (message.type === "lobby" ? undefined : message);
  guest.socket.send({ type: "leave", match: id });
  await guest.socket.ping();
  await expect.poll(() => wire.received.findLast(({ type }) => type === "lobby").players.length).toBe(1);
  await button(page, "Start now").click();
  await expect(page.getByRole("alert")).toHaveText("A match needs two players. Wait for one, or add a bot.");
  await button(page, "Add a bot").click();
  await expect(page.getByRole("alert")).toBeHidden();
});
