// The page's choice of what the TV shows, on a clock of the test's own.
import { Chooser } from "../../client-web/src/pages/tv/chooser";
import { expect, test } from "../support/fixtures";

const match = (id, fields = {}) => ({ id, game: "snake", variant: "classic", people: 1, players: [{}], ...fields });
const [ada, bea] = [match("ada"), match("bea")];
const paused = { ...ada, resting: true };
const house = match("house", { people: 0, players: [{ bot: true, house: true }] });
const bot = match("bot", { people: 0, players: [{ bot: true }] });
const shared = (id, people) => match(id, { people, players: Array(people).fill({}) });
const [arena, royale] = [shared("arena", 3), shared("royale", 8)];
const tiles = match("tiles", { game: "2048" });
const ends = "ends";

// Each step has its second, the live list or the end of what is on show, and what must then be shown.
const cases = {
  "a house bot gives way at once, and not to another": [
    [0, [house], "house"],
    [60, [{ ...house, id: "better" }, house], "house"],
    [61, [ada, house], "ada"],
  ],
  "two close runs do not trade the screen": [
    [0, [ada, bea], "ada"],
    [14, [bea, ada], "ada"],
    [15, [bea, ada], "bea"],
    [17, [ada, bea], "bea"],
  ],
  "more people win at once, and a shared match is shown to its end": [
    [0, [ada], "ada"],
    [1, [arena, ada], "arena"],
    [60, [{ ...arena, id: "equal" }, arena], "arena"],
    [61, [royale, arena], "royale"],
    [62, ends, "royale"],
    [69, [arena], "royale"],
    [70, [arena], "arena"],
  ],
  "nothing fills the gap between a person's runs": [
    [0, [ada, house], "ada"],
    [5, ends, "ada"],
    [12, [house], "ada"],
    [12.5, [bea, house], "bea"],
    [20, ends, "bea"],
    [28, [bea, house], "house"],
  ],
  "a pause gives way to a player at once, and to anything after a while": [
    [0, [paused, house], "ada"],
    [19, [paused, house], "ada"],
    [20, [paused, house], "house"],
    [21, [ada, house], "ada"],
    [22, [bea, paused], "bea"],
  ],
  "other games come after Snake and before bots, unless they are idle": [
    [0, [bot, house, tiles], "tiles"],
    [1, [ada, tiles], "ada"],
    [2, [bot, house, { ...tiles, resting: true }], "bot"],
  ],
  "replays take turns before house bots, and give way at once": [
    [0, [house], "first"],
    [30, ends, "first"],
    [33, [house], "second"],
    [60, ends, "second"],
    [63, [house], "first"],
    [70, ends, "first"],
    [70.5, [ada, house], "ada"],
  ],
};

for (const [title, steps] of Object.entries(cases)) {
  test(title, () => {
    const chooser = new Chooser();
    const replays = title.startsWith("replays") ? [{ match: "first" }, { match: "second" }] : [];
    let live = [];
    for (const [second, change, shown] of steps as [number, typeof live | typeof ends, string][]) {
      if (change === ends) chooser.ended(second * 1000);
      else live = change;
      expect(chooser.choose({ live, replays } as never, second * 1000)?.id, `at ${second} s`).toBe(shown);
    }
  });
}
