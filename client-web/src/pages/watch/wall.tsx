import { useMemo, useRef } from "preact/hooks";
import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import { useMatch } from "../../net/match";
import { paused } from "../../net/paused";
import { useStore } from "../../net/store";
import type { LiveMatch } from "../../protocol/http";
import { text } from "../../text";
import { GameArch } from "../../ui/arch";
import { Icon } from "../../ui/icon";
import { PauseButton } from "../../ui/pause-button";
import { paths, usePageTitle } from "../../ui/router";
import { Awaited, Empty } from "../../ui/states";
import { useTabVisible } from "../../ui/visible";
import { LivePlayers, liveFigure, useLiveMatches } from "../live";
import { Scene } from "../match/scene";
import { useInView } from "./in-view";
import { watchText } from "./text";
import "./wall.css";

const mostWatched = 16;

/** Tiles keep their places, so that none moves from under a finger. A new match fills the gap that an old one left. */
function arrange(before: LiveMatch[], listed: LiveMatch[]): LiveMatch[] {
  const newcomers = listed.filter(({ id }) => !before.some((shown) => shown.id === id));
  const kept = before.flatMap((shown) => listed.find(({ id }) => id === shown.id) ?? newcomers.shift() ?? []);
  return [...kept, ...newcomers];
}

function Thumbnail({ game, id }: { game: Game; id: string }) {
  const [{ match }] = useMatch({ type: "watch", match: id });
  return match ? <Scene match={match} small /> : <GameArch game={game} />;
}

function Tile({ game, match, watched }: { game: Game; match: LiveMatch; watched: boolean }) {
  const title = useMatchTitle(game, match.variant);
  return (
    <li class="card wall-tile" data-id={match.id}>
      {/* A board's buttons and announcements would make a wall of them unusable. */}
      <div class="wall-picture" inert>
        {watched ? <Thumbnail game={game} id={match.id} /> : <GameArch game={game} />}
      </div>
      <a href={paths.watch(match.id)}>
        <span class="wall-players">
          <LivePlayers players={match.players} />
        </span>
        <span class="muted">{title}</span>
        <span class="figure">{liveFigure(game, match)}</span>
      </a>
    </li>
  );
}

function Wall({ listed }: { listed: LiveMatch[] }) {
  const shown = useRef<LiveMatch[]>([]);
  shown.current = useMemo(() => arrange(shown.current, listed), [listed]);
  const ids = shown.current.map(({ id }) => id);
  const [list, inView] = useInView<HTMLUListElement>(ids);
  const still = useStore(paused);
  const watched = useTabVisible() && !still ? ids.filter((id) => inView.has(id)).slice(0, mostWatched) : [];
  return (
    <ul ref={list} class="wall" aria-label={watchText.wall}>
      {shown.current.map((match) => {
        const game = findGame(match.game);
        return game && <Tile key={match.id} game={game} match={match} watched={watched.includes(match.id)} />;
      })}
    </ul>
  );
}

export function WallPage() {
  usePageTitle(text.live.heading);
  return (
    <div class="page wall-page">
      <div class="title-row">
        <hgroup>
          <h1>{text.live.heading}</h1>
          <p class="muted">{text.live.lead}</p>
        </hgroup>
        <PauseButton of="motion" />
        <a class="button" href={paths.tv()}>
          <Icon name="tv" />
          {watchText.openTv}
        </a>
      </div>
      <Awaited loaded={useLiveMatches()}>
        {({ matches }) =>
          matches.length > 0 ? (
            <Wall listed={matches} />
          ) : (
            <div class="card">
              <Empty icon="eye" title={text.live.empty} hint={text.live.emptyHint}>
                <a class="button primary" href={paths.home}>
                  {text.live.pickGame}
                </a>
              </Empty>
            </div>
          )
        }
      </Awaited>
    </div>
  );
}
