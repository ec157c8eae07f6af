import type { Chapter } from "../levels";

export const pairs: Chapter = {
  name: "Pairs",
  about: "Two words, with a green between them.",
  levels: {
    "pair-swap": {
      name: "Trading Places",
      about: "Swap the two words, and keep a green between them.",
      lesson: "These tapes hold two words of blues and reds, neither empty, with one green between them.",
      hints: [
        "The second word need not be touched at all.",
        "Write a green, copy the first word behind it, and take the old green off the front.",
      ],
    },
    "pair-equal": {
      name: "Twins",
      about: "Accept if the two words are the same, symbol for symbol.",
      hints: [
        "Mark the end, and compare one symbol of each word on every lap.",
        "The first symbol picks a side of the board. Copy up to the green, and the symbol after it must be the same.",
        "When the first word is used up, the second must be too.",
      ],
    },
    "pair-greater": {
      name: "Weigh-In",
      about: "Accept if the number before the green is greater than the one after it.",
      hints: [
        "Either number may start with reds, so the longer is not always the greater. Counting both down is too slow.",
        "With the leading reds gone, the longer number wins. At equal lengths, the first difference decides.",
        "Drop the first digit of each on every lap, remember the first difference, and see which runs out first.",
      ],
    },
    "pair-sum": {
      name: "Grand Total",
      about: "Replace the two numbers with their sum.",
      hints: [
        "Add as on paper, one column at a time from the back. Counting one up and the other down is too slow.",
        "Copying one symbol late takes the last digit off each number. A number that has run out gives 0.",
        "Keep the answer in a third stretch of tape, and put each new digit at its front. The carry can wait there too.",
      ],
    },
  },
};
