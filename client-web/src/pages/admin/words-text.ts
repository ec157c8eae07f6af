import { translated } from "../../text/language";

export const wordsText = translated("adminWords", {
  name: "Words",
  lead: "Rude English and Chinese words are refused in new names and titles, in their usual disguises too. Names that exist stay until you rename them.",
  word: "Word or name",
  refuse: "Refuse it",
  allow: "Allow it",
  refused: "Refused here too",
  allowed: "Allowed here",
  none: "None yet.",
  forget: (word: string) => `Delete ${word}`,
  acts: { refuse_word: "Word refused", allow_word: "Word allowed", delete_word: "Word deleted" },
});
