import type { Chapter } from "../levels";

export const numbers: Chapter = {
  name: "Numbers",
  about: "Blue is 1 and red is 0.",
  levels: {
    "binary-odd": {
      name: "Odd One In",
      about: "Accept an odd number.",
      lesson: "These tapes are binary numbers. Blue is 1, red is 0, and the front is the highest digit.",
      hints: [
        "Only the last digit matters.",
        "Use two branches. Every blue leads to one and every red to the other. Accept if the tape runs out at the first.",
      ],
    },
    "binary-times-eight": {
      name: "Three Doublings",
      about: "Multiply the number by eight.",
      hints: ["In decimal, a 0 at the end multiplies by ten. What does it do in binary?", "Write three reds."],
    },
    "binary-over-fifteen": {
      name: "Height Limit",
      about: "Accept a number that is 16 or more.",
      hints: [
        "16 is the smallest number with five digits, but reds at the front do not count.",
        "Skip reds up to the first blue. Accept if four more symbols, of any colour, can be read after it.",
      ],
    },
    "binary-power-of-four": {
      name: "Four by Four",
      about: "Accept 1, 4, 16, 64 and every other power of four. Reject 0.",
      hints: [
        "Write a few of them in binary, and count their zeros.",
        "Skip the leading reds and read one blue. Then only reds may follow, in pairs.",
      ],
    },
    "binary-multiple-of-three": {
      name: "Waltz",
      about: "Accept a number that three divides. It divides 0.",
      hints: [
        "Keep only the remainder of what you have read so far. That takes three branches.",
        "Each digit doubles the remainder, and a blue then adds one.",
        "Blue swaps remainders 0 and 1, and keeps 2. Red swaps 1 and 2, and keeps 0.",
      ],
    },
    "binary-increment": {
      name: "Odometer",
      about: "Add one to the number.",
      hints: [
        "The blues at the end turn red, and the red before them turns blue.",
        "Put a yellow after the last digit as the carry. Copying one symbol late shows you the digit just before it.",
        "A blue there turns red, and the carry moves in front of it for another lap. A red there, or no digit at all, becomes a blue and ends the work.",
      ],
    },
    "binary-decrement": {
      name: "Countdown",
      about: "Take one from the number. It is never 0.",
      hints: [
        "The reds at the end turn blue, and the blue before them turns red.",
        "It is Odometer with the colours changed over, and the borrow can never run off the front.",
      ],
    },
    "binary-divide-by-three": {
      name: "Fair Shares",
      about: "Divide the number by three, and drop the remainder.",
      hints: [
        "Long division writes one digit for each that it reads. Start from the three branches of Waltz, and a marker.",
        "Write blue when twice the remainder plus the new digit is three or more, and red otherwise.",
        "So remainder 0 always writes red, 2 always writes blue, and 1 writes what it read. Writing lanes make it fit.",
      ],
    },
  },
};
