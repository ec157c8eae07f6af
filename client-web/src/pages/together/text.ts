import { translated } from "../../text/language";

const en = {
  lead: "Meet whoever is here in a quick match, or open a lobby and share its link. Nobody needs an account.",
  quickIn: (game: string) => `Quick match: ${game}`,
  variant: "Variant",
  seats: "Seats",
  seatCount: (seats: number) => `${seats} seats`,
  botsFill: "House bots can take the free seats.",
  onlyHost: "I only host",
  openRoyale: "Open a royale",
};

export const offersText = translated("offers", en);
