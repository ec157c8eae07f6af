// Short matches that use every action of every game. The length of a message's `match` picks its seat.

const input = (kind, fields = {}, rest = {}) => ({
  type: "input",
  match: "",
  n: 1,
  action: { kind, ...fields },
  ...rest,
});
const move = (to, rest) => input("move", { to }, rest);
const turn = (to, rest) => input("turn", { to }, rest);
const start = (game, variant, seats = 1) => ({ type: "start", game, variant, seats });
const second = { match: "b" };
const afterCountdown = { tick: 200 };
const comingAndGoing = ["watch", "join", "begin", "join", "leave"].map((type) => ({ type, ...second }));
const history = [input("undo"), input("redo"), input("restart"), { type: "moves", match: "" }];
const aids = [input("hint"), input("step"), input("speed", { speed: 60 }), input("autoplay", { on: true })];
const disc = (from, to, rest) => input("move", { from, to }, rest);
const load = (code) => input("load", { code });

export const conversations = [
  [start("2048", "classic"), move("left"), move("down"), ...history],
  [start("2048", "classic"), input("hint"), input("step")],
  [start("2048", "classic", 2), move("left", afterCountdown), move("up", second), ...comingAndGoing],
  [{ type: "start", game: "2048", daily: true }, move("left"), input("undo")],
  [start("hanoi", "discs-3"), disc(0, 2), disc(0, 1), ...history, ...aids, disc(1, 0, { tick: 60 })],
  [start("hanoi", "discs-3", 3), disc(0, 2, afterCountdown), disc(0, 1, second), input("undo")],
  [
    start("snake", "classic"),
    turn("down", afterCountdown),
    input("boost", { on: true }),
    input("pause", { on: true }),
    input("pause", { on: false }),
    turn("right", { tick: 400 }),
  ],
  ...["sprint", "rush", "maze"].map((mode) => [start("snake", mode), turn("down", afterCountdown)]),
  [start("snake", "royale", 9), turn("down", afterCountdown), ...comingAndGoing],
  [start("snake", "arena", 2), turn("down", afterCountdown), turn("up", second), turn("left", { tick: 400 })],
  [
    start("snake", "arena", 8),
    input("boost", { on: true }, afterCountdown),
    ...comingAndGoing,
    turn("up", { tick: 400 }),
  ],
  [
    start("sokoban", "locking.2"),
    move("right"),
    input("walk", { square: 13 }),
    input("pick", { box: 14 }),
    input("push", { box: 14, square: 15 }),
    ...history,
    input("paste", { lurd: "d2RurD" }),
  ],
  [start("sokoban", "classic.2"), ...aids, move("up", { tick: 60 })],
  [start("sokoban", "locking.1", 2), input("paste", { lurd: "rrRR" }, afterCountdown), move("right", second)],
  [
    start("manufactoria", "accept-all"),
    load("c12:6f3;c12:7f3;c12:8f3;"),
    input("run", { source: "examples" }),
    input("step"),
    input("speed", { speed: "instant" }),
    input("pause", { on: false }),
    input("submit"),
  ],
  [
    start("manufactoria", "starts-with-blue"),
    load("c12:6f3;p12:7f3;"),
    input("submit"),
    input("run", { source: "counterexample", paused: true }),
    input("run", { source: "typed", tape: "brb" }),
    input("stop", {}, { tick: 60 }),
  ],
  [
    start("2048", "classic"),
    { type: "ping", sent: 1.5 },
    { type: "quick", game: "snake" },
    { type: "add_bots", match: "", count: 2 },
    { type: "remove", match: "", seat: 1, player: "house-1" },
    { type: "lock", match: "", locked: true },
    { type: "rematch", match: "" },
    { type: "unfollow" },
    { type: "subscribe", topic: "/matches" },
    { type: "unsubscribe", topic: "/matches" },
    { type: "join", match: "", claim: "abc" },
    { type: "watch", match: "", seat: 1 },
    { type: "react", match: "", reaction: "cheer" },
    { type: "ready", tournament: "cup", after: "b" },
    { type: "unready" },
    { type: "alive" },
    { type: "leave", match: "", lobby: true },
    { ...start("snake", "arena", 2), host_plays: false, replaces: "b" },
  ],
];
