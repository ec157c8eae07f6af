import { translated } from "../../../text/language";

const en = {
  name: "Manufactoria",
  tagline: "Belts, branches and a queue.",
  firstLevel: { name: "Straight Through", about: "Accept every tape." },
  parts: "Parts",
  time: "Time",
};

/** The few words that are in every visitor's first download. */
export const brief = translated("manufactoriaBrief", en);
