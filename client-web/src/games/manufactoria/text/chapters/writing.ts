import type { Chapter } from "../levels";

export const writing: Chapter = {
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
