import { brief } from "../brief";
import type { Chapter } from "../levels";

export const beltsAndBranches: Chapter = {
  name: "Belts and branches",
  about: "Read a tape and decide.",
  levels: {
    "accept-all": {
      ...brief.firstLevel,
      lesson:
        "A robot drops from the hatch with a tape of colours. Reaching the golden arch accepts the tape, and bare floor rejects it. Drag across the board to lay a belt, Run the examples, and Submit.",
      hints: [
        "Nothing has to be read. The robot only needs something under its feet.",
        "Lay three conveyors, all pointing down, between the hatch and the arch.",
      ],
    },
    "starts-with-blue": {
      name: "Doorkeeper",
      about: "Accept a tape that starts with blue. Reject all others, the empty one too.",
      lesson:
        "A branch takes the front symbol off the tape and sends the robot out by that colour's side. With no blue or red in front, the robot follows the pale arrow.",
      hints: [
        "Rejecting costs nothing: let that side of the branch lead onto bare floor.",
        "Put a branch under the hatch, and turn it until its blue side faces the arch.",
      ],
    },
    "no-red": {
      name: "Clear Skies",
      about: "Accept a tape with no red on it. The empty tape has none.",
      lesson: "A branch can be entered from any side. A conveyor that points back into it makes a loop.",
      hints: [
        "One branch can read the whole tape, if the robot keeps coming back to it.",
        "Send blue back into the branch and red onto the floor. The pale arrow means that the tape is used up.",
      ],
    },
    "one-colour": {
      name: "Monochrome",
      about: "Accept a tape that does not mix colours. The empty tape passes.",
      lesson: "The robot remembers nothing. Where it stands on the board is its only memory.",
      hints: [
        "The first symbol settles which colour is allowed from then on.",
        "After a first branch, build a loop that eats blues on one side and a loop that eats reds on the other.",
        "The pale arrows of all three branches lead to the arch.",
      ],
    },
    "at-least-three-blues": {
      name: "Quorum",
      about: "Accept a tape with three blues or more.",
      hints: [
        "Count with places: one branch for each blue that is still missing.",
        "Chain three branches. Red loops back into the same one, and blue goes on to the next, or from the third to the arch.",
      ],
    },
    "even-blues": {
      name: "Dance Partners",
      about: "Accept a tape with an even number of blues. None at all is even.",
      lesson: "Drag one belt across another to make a crossing. The robot keeps to the lane that it came in on.",
      hints: [
        "You need not know how many blues there were, only whether one is left over.",
        "Use two branches, “even” and “odd”. Red stays where it is, and blue changes over. Only “even” may end at the arch.",
      ],
    },
    alternating: {
      name: "Zebra",
      about: "Accept a tape on which no two neighbours share a colour. One symbol or none passes.",
      hints: [
        "After the first symbol, only one colour is ever right.",
        "One branch waits for red and one for blue, and each hands over to the other. A third, in front, picks where to begin.",
        "The wrong colour leads onto the floor, and running out of tape is fine at all three.",
      ],
    },
    "ends-with-two-blues": {
      name: "Double Knock",
      about: "Accept a tape whose last two symbols are blue.",
      hints: [
        "You only learn that a symbol was the last when the tape runs out, so keep track as you go.",
        "Three branches stand for no, one and two blues in a row. Every red goes back to the first.",
        "At the third, blue loops back and the pale arrow leads to the arch.",
      ],
    },
    "first-equals-last": {
      name: "Bookends",
      about: "Accept a tape that starts and ends with the same colour. One symbol or none passes.",
      hints: [
        "Let the first symbol choose between two halves of the board.",
        "Each half has two branches: “the latest symbol matches the first” and “it does not”. Start in the one that matches.",
        "The halves mirror each other. Build one, then select, copy and mirror it, and swap the colours of its branches.",
      ],
    },
  },
};
