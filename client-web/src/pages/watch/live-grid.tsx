import { useMemo, useRef } from "preact/hooks";
import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import { useMatch } from "../../net/match-link";
import type { LiveMatch } from "../../protocol/http";
import { paused } from "../../state/paused";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { PauseButton } from "../../ui/controls/pause-button";
import { GameArch } from "../../ui/display/arch";
import { Awaited, Empty } from "../../ui/display/states";
import { useTabVisible } from "../../ui/hooks/visible";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { LivePlayers, liveFigure, precedence, useLiveMatches } from "../live";
import { MatchPicture } from "../match/match-picture";
import { useInView } from "./in-view";
import { watchText } from "./text";
import "./live-grid.css";

const mostWatched = 16;

/**
 * Tiles keep their places, so that none moves from under a finger, and a new match fills the gap that an old one left.
 * Only bots make way, for people.
 */
function arrange(before: LiveMatch[], listed: LiveMatch[]): LiveMatch[] {
  const newcomers = listed.filter(({ id }) => !before.some((shown) => shown.id === id));
  const kept = before.flatMap((shown) => listed.find(({ id }) => id === shown.id) ?? newcomers.shift() ?? []);
  return [...kept, ...newcomers].sort((a, b) => precedence(a) - precedence(b));
}

function Thumbnail({ game, id }: { game: Game; id: string }) {
  const [{ match }] = useMatch({ type: "watch", match: id });
  return match ? <MatchPicture match={match} small /> : <GameArch game={game} />;
}

function Tile({ game, match, watched }: { game: Game; match: LiveMatch; watched: boolean }) {
  const title = useMatchTitle(game, match.variant);
  return (
    <li class="card live-grid-tile" data-id={match.id}>
      {/* A board's buttons and announcements would make a grid of them unusable. */}
      <div class="live-grid-picture" inert>
        {watched && !game.spoilers ? <Thumbnail game={game} id={match.id} /> : <GameArch game={game} />}
      </div>
      <a href={paths.watch(match.id)}>
        <span class="live-grid-players">
          <LivePlayers match={match} />
        </span>
        <span class="muted">{title}</span>
        <span class="figure">{liveFigure(game, match)}</span>
      </a>
    </li>
  );
}

function LiveGrid({ listed }: { listed: LiveMatch[] }) {
  const shown = useRef<LiveMatch[]>([]);
  shown.current = useMemo(() => arrange(shown.current, listed), [listed]);
  const ids = shown.current.map(({ id }) => id);
  const [list, inView] = useInView<HTMLUListElement>(ids);
  const still = useStore(paused);
  const watched = useTabVisible() && !still ? ids.filter((id) => inView.has(id)).slice(0, mostWatched) : [];
  return (
    <ul ref={list} class="live-grid" aria-label={watchText.liveMatches}>
      {shown.current.map((match) => {
        const game = findGame(match.game);
        return game && <Tile key={match.id} game={game} match={match} watched={watched.includes(match.id)} />;
      })}
    </ul>
  );
}

export function LiveGridPage() {
  usePageTitle(text.live.heading);
  return (
    <div class="page live-grid-page">
      <div class="title-row">
        <hgroup>
          <h1>{text.live.heading}</h1>
          <p class="muted">{text.live.lead}</p>
        </hgroup>
        <PauseButton of="motion" />
        <LinkButton icon="tv" label={watchText.openTv} href={paths.tv()} />
      </div>
      <Awaited loaded={useLiveMatches()}>
        {({ matches }) =>
          matches.length > 0 ? (
            <LiveGrid listed={matches} />
          ) : (
            <div class="card">
              <Empty icon="eye" title={text.live.empty} hint={text.live.emptyHint}>
                <LinkButton primary label={text.live.pickGame} href={paths.home} />
              </Empty>
            </div>
          )
        }
      </Awaited>
    </div>
  );
}
