import { translated } from "../../text/language";

export const wordsText = translated("adminWords", {
  name: "Words",
  lead: "Rude English and Chinese words are refused in new names and titles, however they are disguised. Names that exist stay until you rename them.",
  word: "Word or name",
  refuse: "Refuse it",
  allow: "Allow it",
  refused: "Refused here too",
  allowed: "Allowed here",
  none: "None yet.",
  forget: (word: string) => `Delete ${word}`,
  acts: { refuse_word: "Refused a word", allow_word: "Allowed a word", delete_word: "Deleted a word" },
});
