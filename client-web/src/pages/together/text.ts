import { translated } from "../../text/language";

const en = {
  lead: "Meet whoever is here in a quick match, or open a lobby and share its link. Nobody needs an account.",
  quickIn: (game: string) => `Quick match: ${game}`,
  variant: "Variant",
  seats: "Seats",
  seatCount: (seats: number) => `${seats} seats`,
};

export const offersText = translated("offers", en);
