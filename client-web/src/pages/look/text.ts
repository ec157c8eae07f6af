import { translated } from "../../text/language";

const en = {
  lead: "This is your snake in every match, and your picture beside your name.",
  colour: "Colour",
  pattern: "Pattern",
  colours: ["Green", "Gold", "Blue", "Pink", "Orange", "White", "Violet", "Cyan", "Red", "Lime", "Sand", "Teal"],
  patterns: ["Plain", "Bands", "Pearls", "Dark stripe", "Blocks", "Spots", "Light stripe", "Dashes"],
  preview: (colour: string, pattern: string) => `Preview: ${colour}, ${pattern}`,
  save: "Save",
};

export const lookText = translated("look", en);
