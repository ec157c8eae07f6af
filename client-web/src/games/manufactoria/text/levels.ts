import { translated } from "../../../text/language";
import { brief } from "./brief";

export interface LevelText {
  name: string;
  about: string;
  /** What is new in this level. */
  lesson?: string;
  /** From a nudge to nearly the answer. */
  hints: string[];
}

export interface Chapter {
  name: string;
  about: string;
  levels: Record<string, LevelText>;
}

const beltsAndBranches: Chapter = {
  name: "Belts and branches",
  about: "Read a tape and decide.",
  levels: {
    "accept-all": {
      ...brief.firstLevel,
      lesson:
        "A robot drops from the hatch with a tape of colours. Reaching the golden arch accepts the tape, and bare floor rejects it. Drag across the board to lay a belt, then Run.",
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

const writing: Chapter = {
  name: "Writing",
  about: "Hand back another tape than you were given.",
  levels: {
    "first-to-end": {
      name: "Back of the Queue",
      about: "Move the first symbol to the end. The empty tape stays empty.",
      lesson: "A writer adds its colour to the back of the tape. From here on, the tape at the arch can matter too.",
      hints: [
        "Reading takes from the front and writing adds to the back, so one of each is enough.",
        "Put a writer of the same colour on each side of a branch. Both, and the pale arrow, lead to the arch.",
      ],
    },
    "recolour-green-yellow": {
      name: "New Coat",
      about: "Turn every blue into a green and every red into a yellow.",
      lesson: "A blue/red branch leaves green and yellow on the tape, and follows its pale arrow.",
      hints: [
        "The branch cannot read what you write, so it stops by itself when the old symbols are gone.",
        "Put a green writer on the blue side and a yellow one on the red side, both pointing back into the branch.",
      ],
    },
    "wrap-green-yellow": {
      name: "Gift Wrap",
      about: "Put a green before the tape and a yellow after it.",
      lesson:
        "Green and yellow make good markers, and now have a branch of their own to take them off again. Reading each symbol and writing it back is one lap of the tape.",
      hints: [
        "You cannot write at the front, but you can move everything else behind what you wrote.",
        "Write a green. Copy blues and reds to the back until the green is in front, then write a yellow.",
      ],
    },
    "swap-colours": {
      name: "Negative",
      about: "Turn every blue into a red and every red into a blue.",
      hints: [
        "Without a marker, the machine would go on to swap its own work for ever.",
        "Write a green first. Swap until it is in front, then take it off with a yellow/green branch.",
      ],
    },
    "drop-reds": {
      name: "Sieve",
      about: "Remove the reds and keep the blues.",
      hints: [
        "Mark the end of the tape, and make one lap.",
        "Blue returns to the branch over a blue writer, and red over a plain conveyor. Take the marker off at the end.",
      ],
    },
    stutter: {
      name: "Echo",
      about: "Write every symbol twice where it stands.",
      hints: [
        "It is one lap behind a marker, with more written than read.",
        "Each side of the branch passes two writers of its colour on the way back.",
      ],
    },
    "running-parity": {
      name: "Light Switch",
      about:
        "Replace each symbol with a yellow if the number of blues so far, itself included, is odd, and with a green if it is even.",
      lesson: "Lay a writer on a crossing, and the lane along which it points writes. That saves room, not parts.",
      hints: [
        "Start from Dance Partners: an “even” branch and an “odd” one. No marker is needed.",
        "After a symbol is read, every way into “even” writes green and every way into “odd” writes yellow, so ways can share a writer.",
      ],
    },
    "mark-changes": {
      name: "Seismograph",
      about:
        "Drop the first symbol. Replace each of the others with a green if it equals the one before it, and with a yellow if not.",
      hints: [
        "One branch reads the first symbol. Two more stand for “the last was blue” and “the last was red”.",
        "The same colour again writes green and comes back. The other colour writes yellow and changes over.",
        "Where a belt must cross just where a writer should be, let that lane of the crossing write.",
      ],
    },
    "last-to-front": {
      name: "Queue Jumper",
      about: "Move the last symbol to the front. The empty tape stays empty.",
      hints: [
        "Copy one symbol late: hold each in the robot's position, and write it only once another follows.",
        "When the marker comes round, you are holding the last symbol and the rest is on the tape.",
        "Now write a new marker and the held symbol, and copy the rest behind them.",
      ],
    },
    "sort-blues-first": {
      name: "Oil and Water",
      about: "Rearrange the tape so that all its blues come before all its reds.",
      hints: [
        "One lap cannot do it. Make each lap leave the tape a little better sorted.",
        "On each lap, take out the first red and write it back at the end.",
        "If no blue came after that red, the tape is sorted.",
      ],
    },
  },
};

const numbers: Chapter = {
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

const counting: Chapter = {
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

const words: Chapter = {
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

const pairs: Chapter = {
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

export const chapters = translated({ en: [beltsAndBranches, writing, numbers, counting, words, pairs] });
