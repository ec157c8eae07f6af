import type { ComponentChildren } from "preact";
import type { Game } from "../games/game";
import { headline } from "../games/measures";
import { findGame } from "../games/registry";
import { useMatchTitle } from "../games/variants";
import { api } from "../net/api";
import { useLoad } from "../net/load";
import type { LiveMatch } from "../protocol/http";
import { text } from "../text";
import { formatNames } from "../text/format";
import { GameRow } from "../ui/game-row";
import { paths, usePageTitle } from "../ui/router";
import { Awaited, Empty } from "../ui/states";

const pollMs = 2000;

function LiveRow({ game, match }: { game: Game; match: LiveMatch }) {
  const title = useMatchTitle(game, match.variant);
  const audience = match.spectators > 0 ? ` · ${text.match.spectators(match.spectators)}` : "";
  return (
    <GameRow
      game={game}
      href={paths.watch(match.id)}
      title={formatNames(match.players)}
      detail={title + audience}
      figure={headline(game, match.measures[0])}
    />
  );
}

/** `children` are offered when nobody is playing. */
export function LiveList({ limit, children }: { limit?: number; children?: ComponentChildren }) {
  return (
    <Awaited loaded={useLoad(api.liveMatches, [], pollMs)}>
      {({ matches }) =>
        matches.length === 0 ? (
          <Empty icon="eye" title={text.live.empty} hint={text.live.emptyHint}>
            {children}
          </Empty>
        ) : (
          <ul class="game-rows">
            {matches.slice(0, limit).map((match) => {
              const game = findGame(match.game);
              return game && <LiveRow key={match.id} game={game} match={match} />;
            })}
          </ul>
        )
      }
    </Awaited>
  );
}

export function LivePage() {
  usePageTitle(text.live.heading);
  return (
    <div class="page">
      <hgroup>
        <h1>{text.live.heading}</h1>
        <p class="muted">{text.live.lead}</p>
      </hgroup>
      <div class="card stack">
        <LiveList>
          <a class="button primary" href={paths.home}>
            {text.live.pickGame}
          </a>
        </LiveList>
      </div>
    </div>
  );
}
