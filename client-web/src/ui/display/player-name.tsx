import type { Player } from "../../protocol/common";
import { text } from "../../text";
import { formatNames } from "../../text/format";
import { isNamedGuest, labelledName } from "../../text/names";
import { paths } from "../navigation/router";
import { Avatar } from "./avatar";
import "./player-name.css";

interface Props {
  player: Player;
  /** It leads to the profile, which guests, house bots, and deleted or unlisted players lack. */
  link?: boolean;
  /** Where room is short, a house bot is only a bot. */
  brief?: boolean;
  picture?: boolean;
}

/** Names for use within a sentence, each with a label if it is a bot's or a guest's. */
export function labelledNames(players: Player[]): string {
  return formatNames(
    players.map((player) => ({ name: player.bot ? text.player.labelled(player.name) : labelledName(player) })),
  );
}

/** A name, with a label if it is a bot's or a guest's. */
export function PlayerName({ player, link, brief, picture }: Props) {
  const hasProfile = !player.guest && !player.house && !player.deleted && !player.unlisted;
  const name = <bdi>{player.name}</bdi>;
  return (
    <span class="player-name">
      {picture && <Avatar player={player} />}
      {link && hasProfile ? <a href={paths.player(player.id)}>{name}</a> : name}
      {isNamedGuest(player) && <span class="tag guest">{text.player.guest}</span>}
      {player.bot && <span class="tag">{player.house && !brief ? text.player.houseBot : text.player.bot}</span>}
    </span>
  );
}
