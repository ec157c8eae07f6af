import type { Player } from "../protocol/common";
import { text } from ".";
import { serverText } from "./from-server";

/** The name that the server gives says "guest" by itself, and nobody can choose one like it. */
export const isNamedGuest = ({ guest, name }: Player): boolean =>
  guest === true && name !== serverText.guest(name.replace(/\D/g, ""));

/** For plain text. A guest's mark comes after any `shortened` form of the name, so that it is never cut off. */
export const labelledName = (player: Player, shortened = player.name): string =>
  isNamedGuest(player) ? text.player.labelledGuest(shortened) : shortened;

const numbered = new WeakSet<Player>();

/** Guests and unlisted players may share a name. Those who do are each given, in place, a number from their id. */
export function tellApart(players: Player[]): void {
  const named = players
    .filter((player) => (isNamedGuest(player) || player.unlisted) && !numbered.has(player))
    .map((player) => [player, player.name.toLowerCase()] as const);
  const lastOfName = new Map(named.map(([{ id }, name]) => [name, id]));
  const shared = new Set(named.flatMap(([{ id }, name]) => (lastOfName.get(name) === id ? [] : name)));
  for (const [player, name] of named) {
    if (!shared.has(name)) continue;
    numbered.add(player);
    player.name += ` #${100 + [...player.id].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 887, 0)}`;
  }
}
