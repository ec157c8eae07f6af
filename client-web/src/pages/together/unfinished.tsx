import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import { useStore } from "../../net/store";
import { text } from "../../text";
import { Icon } from "../../ui/icon";
import { paths } from "../../ui/router";

function WayBack({ game, variant, id }: { game: Game; variant: string; id: string }) {
  return (
    <a class="button primary" href={paths.match(id)}>
      <Icon name="play" />
      {text.together.goOn(useMatchTitle(game, variant))}
    </a>
  );
}

/** Leads back to the matches of several seats that the player is still in. */
export function Unfinished() {
  const player = useStore(currentPlayer);
  const { value = [] } = useLoad(async () => (player ? (await api.myMatches()).matches : []), [player?.id]);
  const shared = value.filter(({ seats }) => seats > 1);
  if (shared.length === 0) return null;
  return (
    <div class="button-row together-unfinished">
      {shared.map(({ id, variant, game: gameId }) => {
        const game = findGame(gameId);
        return game && <WayBack key={id} game={game} variant={variant} id={id} />;
      })}
    </div>
  );
}
