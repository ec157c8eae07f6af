import type { Player } from "../protocol/common";
import { text } from ".";
import { serverText } from "./from-server";

/** The name that the server gives says "guest" by itself, and nobody can choose one like it. */
export const isNamedGuest = ({ guest, name }: Player): boolean =>
  guest === true && name !== serverText.guest(name.replace(/\D/g, ""));

/** For plain text. A guest's mark comes after any `shortened` form of the name, so that it is never cut off. */
export const labelledName = (player: Player, shortened = player.name): string =>
  isNamedGuest(player) ? text.player.labelledGuest(shortened) : shortened;

/** Guests may share a name. Those among these who do are each given, in place, a number that follows from their id. */
export function tellApart(players: Player[]): void {
  const guests = players.filter(isNamedGuest).map((guest) => [guest, guest.name.toLowerCase()] as const);
  const lastOfName = new Map(guests.map(([{ id }, name]) => [name, id]));
  const shared = new Set(guests.flatMap(([{ id }, name]) => (lastOfName.get(name) === id ? [] : name)));
  for (const [guest, name] of guests) {
    if (!shared.has(name)) continue;
    guest.name += ` #${100 + [...guest.id].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 887, 0)}`;
  }
}
