import { translated } from "../../text/language";

const en = {
  name: "Snake",
  tagline: "No grid, no brakes, and a boost.",
  classic: { name: "Classic", about: "The highest score wins, then the quickest." },
  sprint: { name: "Sprint", about: "Two minutes and four apples. Those eaten with boost count double." },
  rush: { name: "Rush", about: "Every eighth apple makes you faster." },
  maze: { name: "Maze", about: "Find your way around the walls, in one of four layouts." },
  arena: { name: "Arena", about: "One field for all. The last alive wins, or the longest after three minutes." },
  royale: { name: "Royale", about: "Up to 1,000 snakes in a field that closes in. The last alive wins." },
  walls: {
    closeIn: (seconds: number) => `Walls close in ${seconds} s.`,
    closeSoon: "The walls will soon close.",
    closing: "Walls are closing.",
    run: "Head inwards!",
  },
  following: (name: string) => `Following ${name}`,
  killedBy: (name: string) => `Ran into ${name}`,
  guide:
    "Steer to the apples: each one makes you longer. Stay off the walls and every tail, your own too. Hold the boost to go faster.",
  length: "Length",
  timeLeft: "Time left",
  secondsLeft: (seconds: number) => `${seconds} seconds left`,
  speed: "Speed",
  faster: (speed: string) => `Faster: ${speed}`,
  survived: "Survived",
  you: "You",
  awaitingPlayers: "The server restarted. Play goes on once the players are back.",
  deaths: {
    wall: "Hit the wall",
    body: "Bit its own tail",
    snake: "Ran into a snake",
    head: "Lost head-on",
    left: "Left",
  },
  field: "The Snake field",
  steer: "Steer",
  boost: "Boost",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  pausesLeft: (count: number) =>
    count === 0
      ? "One more pause makes this match unranked."
      : `${count} more ${count === 1 ? "pause keeps" : "pauses keep"} it ranked.`,
  unranked: "After four pauses this match is unranked.",
  explainTime: (time: string) => `The time of ${time} counts only moving, up to the last food.`,
  lostLinesLeft: (count: number) =>
    count === 0
      ? "The connection was lost. Once more makes this match unranked."
      : `The connection was lost. The match stays ranked through ${count} more such ${count === 1 ? "break" : "breaks"}.`,
  lostTooOften: "After eleven lost connections this match is unranked.",
  confirmEnd: "End this run with the score that it has?",
  touchHelp: "Swipe anywhere to steer.",
  endings: {
    wall: "Hit the wall",
    body: "Bit its own tail",
    full: "The field is full!",
    time: "Time is up!",
    resigned: "Match ended",
  },
};

export const snakeText = translated("snake", en);
