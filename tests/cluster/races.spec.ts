import { sweep } from "../support/play";
import { beginMatch, untilRunning } from "../support/together";
import { expect, test } from "./support";

test("each seat of a race gets its own view on any server, and the spectators theirs", async ({ cluster, a, b }) => {
  const seats = await beginMatch([await a.guest(), await b.guest()], "2048", "classic");
  const spectators = [await a.anonymous().watch(seats[0].id), await b.anonymous().watch(seats[0].id)];
  await untilRunning(seats);
  for (const seat of seats) await sweep(seat);
  const cells = seats.map((seat, index) => seat.latest.state.boards[index].cells);
  for (const viewer of [...seats, ...spectators]) {
    const { boards } = (await viewer.frame(({ acks }) => acks.every((n) => n === 4))).state;
    expect(boards.map((board) => board.cells)).toEqual(cells);
    expect(boards.map((board) => "last" in board)).toEqual([0, 1].map((seat) => seat === viewer.joined.seat));
  }

  const [result] = await Promise.all(seats.map((seat) => seat.resign()));
  for (const spectator of spectators) {
    await spectator.result();
    expect(spectator.latest).toEqual(seats[1].latest);
  }
  await cluster.expectProven(result);
});
