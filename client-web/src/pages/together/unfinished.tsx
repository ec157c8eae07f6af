import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { leftMatches } from "../../net/match-link";
import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { paths } from "../../ui/navigation/router";

/** A match may end, or be left in another tab. */
const refreshMs = 5000;

function WayBack({ game, variant, id }: { game: Game; variant: string; id: string }) {
  return (
    <LinkButton primary icon="play" label={text.together.goOn(useMatchTitle(game, variant))} href={paths.match(id)} />
  );
}

/** Leads back to the matches of several seats that the player is still in. */
export function Unfinished() {
  const player = useStore(currentPlayer);
  const { value = [] } = useLoad(async () => (player ? (await api.myMatches()).matches : []), [player?.id], refreshMs);
  const shared = value.filter(({ id, seats }) => seats > 1 && !leftMatches.has(id));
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
