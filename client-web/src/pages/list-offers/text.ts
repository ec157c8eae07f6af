import { translated } from "../../text/language";

const en = {
  heading: "Left in this browser",
  lead: "Somebody added these levels in this browser. Keep those that are yours.",
  accept: "Keep it",
  decline: "Not mine",
  noRoom: "You have too many files and levels. Remove one first.",
};

export const listOffersText = translated("listOffers", en);
