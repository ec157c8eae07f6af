import type { Game } from "../../games/game";
import type { PlaceWon } from "../../protocol/http";
import { formatDate } from "../../text/format";
import { GameArch } from "../../ui/display/arch";
import { Rank } from "../../ui/display/rank";
import { tournamentPaths } from "./paths";
import { tournamentText } from "./text";
import "../../ui/display/game-row.css";

/** One line of a profile's list. Only a listed tournament is named and leads anywhere. */
export function PlaceRow({ game, won: { id, name, place, entrants, ends_at } }: { game: Game; won: PlaceWon }) {
  const Row = id ? "a" : "div";
  return (
    <li>
      <Row class="game-row" href={id && tournamentPaths.one(id)}>
        <GameArch game={game} />
        <span class="game-row-text">
          <bdi class="game-row-title">{name ?? tournamentText.places.unlisted}</bdi>
          <span class="muted">{[game.name, formatDate(ends_at), tournamentText.entrants(entrants)].join(" · ")}</span>
        </span>
        <Rank rank={place} />
      </Row>
    </li>
  );
}
