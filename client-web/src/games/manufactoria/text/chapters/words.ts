import type { Chapter } from "../levels";

export const words: Chapter = {
  name: "Words",
  about: "Order matters, and the far end is far away.",
  levels: {
    unshuffle: {
      name: "Dealer",
      about: "Write the 1st, 3rd, 5th… symbols, and after them the 2nd, 4th, 6th….",
      hints: [
        "Markers can divide the tape into what is still to be dealt, and the piles.",
        "On each lap take one symbol from the front, hold it in the robot's position, and write it at the end of its pile.",
        "Take the piles in turn. When nothing is left to deal, one more lap removes the markers.",
      ],
    },
    "mark-the-middle": {
      name: "Halfway House",
      about: "Put a yellow between the two halves of the tape. Its length is even.",
      hints: [
        "A marker moves along the tape if you write it back one symbol later than you read it.",
        "Start two markers at the front. On each lap move one by a single symbol and the other by two.",
        "When the fast one reaches the end, the slow one is in the middle.",
      ],
    },
    "word-twice": {
      name: "Déjà Vu",
      about: "Accept a tape whose second half repeats its first. Its length is even, and the empty tape passes.",
      hints: [
        "First find the middle, as in Halfway House.",
        "Then on each lap drop the first symbol of each half, and reject if the two differ.",
      ],
    },
    reverse: {
      name: "About Turn",
      about: "Reverse the tape.",
      hints: [
        "Keep what is left of the input and the growing answer side by side, with a marker after each.",
        "On each lap take the input's first symbol, and write it at the front of the answer, straight after the marker.",
      ],
    },
    palindrome: {
      name: "Looking Glass",
      about: "Accept a tape that reads the same from both ends. The empty tape passes.",
      hints: [
        "Compare the two ends, drop both, and go round again.",
        "The first symbol picks a half of the board. There, copy one symbol late, so that you hold the last when the marker comes.",
        "One symbol left, or none, is a pass.",
      ],
    },
  },
};
