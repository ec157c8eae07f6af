import { counted, formatNumber } from "../../../text/format";
import { translated } from "../../../text/language";

const boxes = (amount: number) => counted(amount, "box", "boxes");
const some = (amount: number, one: string, many: string, place: string) =>
  amount === 1 ? `the ${one} at ${place}` : `${formatNumber(amount)} ${many}, the first at ${place}`;

const en = {
  heading: "Make a level",
  editCopy: "Edit a copy",
  untitled: "Untitled",
  title: "Title",
  settings: "Size, title and rule",
  trying: "Checks",
  board: (width: number, height: number) => `Drawing board, ${width} wide and ${height} high`,
  palette: "What to draw",
  tools: { wall: "Wall", floor: "Erase", box: "Box", goal: "Goal", boxOnGoal: "On goal", player: "Player" },
  mouseHelp: "Drag to paint, with Shift for a rectangle. Click again or right-click to erase.",
  keyHelp: "On the board, arrows move, Space or Shift with an arrow paints, Delete erases, and 1 to 6 choose a tool.",
  touchHelp: "Drag to paint. Tap again to erase. Two fingers zoom and pan.",
  undone: "Undone.",
  redone: "Redone.",
  width: (squares: number) => `${squares} wide`,
  height: (squares: number) => `${squares} high`,
  narrower: "Narrower",
  wider: "Wider",
  shorter: "Shorter",
  taller: "Taller",
  shift: { left: "Shift left", right: "Shift right", up: "Shift up", down: "Shift down" },
  turn: "Turn",
  mirror: "Mirror",
  tooLarge: (most: number) => `That board is too large for the editor, which takes ${formatNumber(most)} squares.`,
  faults: {
    heading: "What is still wrong",
    place: (row: number, column: number) => `row ${row}, column ${column}`,
    none: (amount: number) => `Ready to test, with ${boxes(amount)}.`,
    noPlayer: "There is no player.",
    noBox: "There is no box and no goal.",
    counts: (boxCount: number, goals: number) => `It has ${boxes(boxCount)} but ${counted(goals, "goal")}.`,
    open: (place: string) => `The wall is open at ${place}.`,
    deadBoxes: (amount: number, place: string) => `No goal can be reached by ${some(amount, "box", "boxes", place)}.`,
    unreachableBoxes: (amount: number, place: string) =>
      `The player is walled off from ${some(amount, "box", "boxes", place)}.`,
    unreachableGoals: (amount: number, place: string) =>
      `The player is walled off from ${some(amount, "goal", "goals", place)}.`,
    startsSolved: "Every box starts on a goal, so one must be pushed off and back.",
  },
  opinion: {
    ask: "Ask the solver",
    thinking: "Thinking…",
    solved: (pushes: number) => `It can be solved in ${counted(pushes, "push", "pushes")} or fewer.`,
    lost: "It cannot be solved. The solver has proved that.",
    gave_up: "The solver gave up. The level may still have a solution.",
  },
  exchange: {
    field: "A board to paste (XSB)",
    replace: "Replace the board",
    pasted: "The board was pasted.",
    copied: "The board was copied.",
    firstOf: (boards: number) => `That was the first of ${formatNumber(boards)} boards.`,
    onePlayer: "Only the first player was kept.",
  },
  test: {
    open: "Test play",
    leave: "Back to the editor",
    keyHelp: "Arrows or WASD step, and a click walks. Z undoes, Y redoes, R restarts and Esc goes back.",
    touchHelp: "Swipe to step. Tap a square to walk there, or a box beside you to push it.",
  },
  unsolved: "Solve it in a test play, and you can publish it.",
  solved: (counts: string) => `You have solved it: ${counts}.`,
  keep: "Add to my levels",
};

export const editorText = translated("sokobanEditor", en);
