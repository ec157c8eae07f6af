// What the page draws ahead of the server, held against the server's own rules.
import * as twenty48 from "../../client-web/src/games/2048/predict";
import * as sokoban from "../../client-web/src/games/sokoban/predict";
import { expect, test } from "../support/fixtures";
import { move } from "../support/play";
import type { MatchView } from "../support/socket";
import { addLevel } from "../support/sokoban";

const directions = ["left", "up", "right", "down"];

function randomFrom(seed: number) {
  let state = seed;
  return <Choice>(choices: Choice[]) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
}

/** The match as the page has it while these actions are unanswered. */
const withPending = ({ joined, latest }: MatchView, actions) => ({
  setup: joined.setup,
  state: latest.state,
  pending: actions.map((action) => ({ action })),
});

for (const variant of ["3x3", "classic", "8x8"]) {
  test(`2048 ${variant}: a predicted move is the server's, less its new tile and its points`, async ({ server }) => {
    const pick = randomFrom(variant.length);
    const match = await (await server.guest()).start("2048", variant);
    for (let count = 0; count < 120 && !match.latest.state.over; count++) {
      const before = match.latest.state;
      const action = move(pick(directions));
      const predicted = twenty48.predict(withPending(match, [action]));
      const { state } = await match.act(action);
      if (state.moves === before.moves) {
        expect(predicted).toBe(before);
        continue;
      }
      const { added, ...slid } = state.last;
      expect(twenty48.predict({ ...withPending(match, [action, move(pick(directions))]), state: before })).toEqual(
        predicted,
      );
      expect(predicted).toMatchObject({ score: before.score, puzzle: { changes: state.puzzle.changes } });
      expect(predicted.last).toEqual(slid);
      const withoutAdded = structuredClone(state.cells);
      withoutAdded[added[0]][added[1]] = 0;
      expect(predicted.cells).toEqual(withoutAdded);
      expect(twenty48.moveBetween(before, state)).toEqual(state.last);
    }
    expect(match.latest.state.moves).toBeGreaterThan(7);
  });
}

const crowded = "#######\n#  .  #\n#.$$$.#\n# $@* #\n#  .  #\n#######";
const levels = {
  classic: (guest) => addLevel(guest, crowded),
  "with no walls": (guest) => addLevel(guest, "#.  .\n# $$ \n# @  #\n######"),
  locking: () => "locking.4",
  "won within a few steps": (guest) => addLevel(guest, "######\n#@$. #\n######"),
};

for (const [name, variantOf] of Object.entries(levels)) {
  test(`Sokoban ${name}: predicted steps are the server's`, async ({ server }) => {
    const pick = randomFrom(name.length);
    const guest = await server.guest();
    const match = await guest.start("sokoban", await variantOf(guest));
    const positionOf = ({ player, boxes, puzzle: { changes, played } }) => ({ player, boxes, changes, played });
    let mostPushes = 0;
    for (let round = 1; round <= 60 && !match.latest.state.over; round++) {
      const actions = Array(3).fill(move(pick(directions)));
      actions[pick([0, 1, 2])] = move(pick(directions));
      const predicted = sokoban.predict(withPending(match, actions));
      const last = actions.map((action) => match.send(action)).at(-1);
      const { state } = await match.frame(({ acks, state }) => state.over || acks[0] >= last);
      expect(positionOf(predicted)).toEqual(positionOf(state));
      mostPushes = Math.max(mostPushes, state.pushes);
      if (round % 15 === 0 && !state.over) await match.act({ kind: "restart" });
    }
    expect(mostPushes).toBeGreaterThan(0);
  });
}

test("nothing is predicted past an action whose outcome only the server knows", async ({ server }) => {
  const guest = await server.guest();
  const match = await guest.start("sokoban", await addLevel(guest, crowded));
  const changesAfter = (...actions) => sokoban.predict(withPending(match, actions)).puzzle.changes;
  for (const kind of ["undo", "redo", "restart", "hint", "step", "autoplay", "walk", "push", "paste"]) {
    expect(changesAfter(move("down"), { kind }, move("left")), kind).toBe(1);
  }
  expect(changesAfter(move("down"), { kind: "speed" }, { kind: "pick" }, move("left"))).toBe(2);
  for (const busy of ["autoplay", "thinking"]) {
    const state = { ...match.latest.state, puzzle: { ...match.latest.state.puzzle, [busy]: true } };
    expect(sokoban.predict({ ...withPending(match, [move("down")]), state })).toBe(state);
  }
});
