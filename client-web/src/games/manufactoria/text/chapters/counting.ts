import type { Chapter } from "../levels";

export const counting: Chapter = {
  name: "Counting",
  about: "More than the board can hold in its head.",
  levels: {
    "n-blue-n-red": {
      name: "Seesaw",
      about: "Accept some blues followed by exactly as many reds. The empty tape passes.",
      lesson: "The judge also tries very long tapes, so no row of branches can do the counting. The tape itself must.",
      hints: [
        "Cross off one blue and one red on each lap.",
        "Drop a blue, copy the other blues, drop a red, copy the other reds. Anything but the marker after that is wrong.",
        "Accept when a lap begins with nothing to read.",
      ],
    },
    "equal-counts": {
      name: "Dead Heat",
      about: "Accept a tape with as many blues as reds, in any order.",
      hints: [
        "Every symbol needs a partner of the other colour.",
        "On each lap drop the first symbol, and the first one of the other colour. Copy everything else.",
        "Reject if the marker comes before a partner does.",
      ],
    },
    "balanced-brackets": {
      name: "Nesting Dolls",
      about: "Blue opens a bracket and red closes one. Accept if every bracket is matched. The empty tape passes.",
      hints: [
        "A matched tape never starts with red, and stays matched when its first blue and first red are taken out.",
        "It is the half of Dead Heat that starts with blue. A lap that starts with red rejects.",
      ],
    },
    "n-blue-n-red-n-blue": {
      name: "Sandwich",
      about: "Accept some blues, then as many reds, then as many blues again. The empty tape passes.",
      hints: [
        "It is Seesaw with a third block.",
        "On each lap drop the first symbol of each block and copy the rest. A missing block, or a fourth, rejects.",
      ],
    },
    "twice-as-many-blues": {
      name: "Two for One",
      about: "Accept a tape with exactly two blues for every red, in any order. The empty tape passes.",
      hints: [
        "Cross off one red and two blues at a time.",
        "They need not go on the same lap. One lap can look for a red, and the next for two blues.",
        "When there is no red left, there must be nothing left.",
      ],
    },
    "length-power-of-two": {
      name: "Knockout",
      about: "Accept a tape whose length is 1, 2, 4, 8 or another power of two. Reject the empty tape.",
      hints: [
        "Colours do not matter. What happens to such a length when you keep halving it?",
        "On each lap write one symbol for every two that you read. One left over rejects, unless it was the only one.",
      ],
    },
  },
};
