import { translated } from "../../text/language";

const en = {
  howToPlay: "How to play",
  howToPlayGame: (game: string) => `How to play ${game}`,
  keys: "Keys",
  showHelp: "Show this help",
  understood: "Got it",
  start: "Start",
  sound: "Sound",
  settings: "Settings",
  letterKeys: "Letter, digit and punctuation keys",
  letterKeysHint: "Switch them off if you dictate, or press them by mistake.",
  arrowButtons: "Arrow buttons",
  arrowButtonsHint: "In place of swipes and drags.",
  gameArea: (game: string) => `${game}. Play with the keys here. The question mark lists them.`,
  newBestIn: (measure: string) => `A new best in ${measure.toLowerCase()}.`,
  reactions: "Spectators' reactions",
  passed: { best: "You have passed your best!", record: "You have passed the record!" },
  beaten: { best: "New best", record: "Record!" },
  won: "Well done!",
  choice: {
    lead: (count: number) =>
      `You have ${count} unfinished matches here, the newest first. Choose one. The rest are kept.`,
    goOn: (number: number) => `Play match ${number}`,
  },
};

export const matchText = translated("match", en);
