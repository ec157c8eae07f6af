import type { Player } from "../../protocol/common";
import { PlayerName } from "../../ui/display/player-name";
import { adminPath } from "./access";

/** A name that leads to what an admin can do about its player. */
export function PlayerLink({ player }: { player: Player }) {
  if (player.house || player.deleted) return <PlayerName player={player} />;
  return (
    <a class="admin-name" href={adminPath("players", player.id)}>
      <PlayerName player={player} />
    </a>
  );
}
