import type { Player } from "../protocol/common";
import { text } from "../text";
import { paths } from "./router";
import "./player-name.css";

/** A name, with a label if it is a bot's. With `link` it leads to the profile, which guests and house bots lack. */
export function PlayerName({ player, link }: { player: Player; link?: boolean }) {
  const name = <bdi>{player.name}</bdi>;
  return (
    <span class="player-name">
      {link && !player.guest && !player.house ? <a href={paths.player(player.id)}>{name}</a> : name}
      {player.bot && <span class="tag">{player.house ? text.player.houseBot : text.player.bot}</span>}
    </span>
  );
}
