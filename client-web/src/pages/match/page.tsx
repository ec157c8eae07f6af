import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { findGame } from "../../games/registry";
import { isDaily } from "../../games/variants";
import { useLoad } from "../../net/load";
import { hasSeveralSeats, isWaiting, type MatchRequest, type MatchStatus } from "../../net/match";
import { useMatch } from "../../net/match-link";
import { text } from "../../text";
import { FailedPage, PendingPage } from "../../ui/display/states";
import { NotFoundPage } from "../not-found";
import { FirstPlay } from "./first-play";
import { Guide } from "./guide";
import { MatchNotice } from "./notice";
import { Refused } from "./refused";
import { Result } from "./result";
import { type LayoutProps, SoloLayout } from "./solo-layout";
import type { LobbyToolsProps } from "./together/lobby";

export const loadTogether = () => import("./together");

interface Props {
  request: MatchRequest;
  /** Told of each match that the page comes to show. */
  onMatch?(id: string): void;
  /** Told of the solo match whose result the page shows, and with nothing once it shows another match. */
  onResult?(id?: string): void;
  /** A spectator's layout for a solo match that is played for a score. */
  RunLayout?: FunctionComponent<LayoutProps>;
  /** What a player can do in a lobby beyond starting it. It is passed in, so that a first visit need not load it. */
  LobbyTools?: FunctionComponent<LobbyToolsProps>;
  /** What a spectator can do, for the panel of any layout. */
  extras?(status: MatchStatus): ComponentChildren;
}

export function MatchPage(props: Props) {
  const { request } = props;
  const startsAlone = request.type === "start" && (request.seats ?? 1) === 1;
  return (
    <FirstPlay game={startsAlone ? findGame(request.game) : undefined}>
      <InMatch {...props} />
    </FirstPlay>
  );
}

function InMatch({ request, onMatch, onResult, RunLayout, LobbyTools, extras }: Props) {
  const [status, link] = useMatch(request);
  const { match, lobby, result, problem } = status;
  const gameId = (match ?? result)?.game;
  const game = findGame(gameId);
  const several = match ? hasSeveralSeats(match) : (result?.seats.length ?? 0) > 1;
  const loaded = useLoad(() => Promise.all([game?.loadView(), several ? loadTogether() : undefined]), [game, several]);
  const [view, together] = loaded.value ?? [];
  const playing = request.type !== "watch";
  const rematch = playing && result ? () => link.ask({ type: "rematch", match: result.match }) : undefined;
  useLayoutEffect(() => match && onMatch?.(match.id), [match?.id]);
  // After a solved level an editor stays, and Back should come to that.
  const boardView = view && !("Page" in view) ? view : undefined;
  useLayoutEffect(() => boardView && onResult?.(result?.match), [boardView, result?.match]);
  useLoad(async () => match && boardView?.arena?.prepare(match.setup), [boardView, match?.id]);

  if (problem === "unknown_match") {
    return playing && !onResult && onMatch ? (
      <Refused reason={text.together.expired} />
    ) : (
      <NotFoundPage hint={text.problems.unknown_match} />
    );
  }
  if (problem === "match_full" || problem === "match_started") {
    if (link.id) return <Refused reason={text.problems[problem]} match={link.id} />;
  }
  if (problem === "removed") return <Refused reason={text.problems.removed} />;
  if (problem === "lobby_locked" && link.id) {
    const match = link.id;
    return <Refused reason={text.problems[problem]} match={match} onRetry={() => link.ask({ type: "join", match })} />;
  }
  if (problem === "unknown_variant") return <NotFoundPage hint={text.problems.unknown_variant} />;
  if (gameId && !game) return <NotFoundPage hint={text.problems.unknown_game} />;
  if (game && match && view) {
    const shown = { game, match, status, link, children: extras?.(status) };
    if ("Page" in view) return <view.Page {...shown} />;
    const Layout = (view.run && match.seat === null && RunLayout) || SoloLayout;
    if (!several) return <Layout key={match.id} view={view} {...shown} />;
    if (together && !isWaiting(match))
      return <together.Contest key={match.id} view={view} rematch={rematch} {...shown} />;
    if (together && lobby) {
      return (
        <>
          <together.Lobby lobby={lobby} Tools={LobbyTools} {...shown} />
          <div class="guide-below">{playing && <Guide game={game} guide={view.raceGuide ?? view.guide} />}</div>
        </>
      );
    }
  }

  if (loaded.problem) return <PendingPage problem={loaded.problem} />;
  if (game && view && result && !match && !several) {
    const { variant } = result;
    // The variant is empty in the result of somebody else's own level.
    const repeatable = playing && variant !== "" && !isDaily(variant);
    return (
      <div class="page narrow">
        <Result
          game={game}
          result={result}
          view={boardView}
          playAgain={repeatable ? () => link.startOver(result) : undefined}
          alone
        />
        {extras?.(status)}
      </div>
    );
  }
  const notice = (problem || status.connection === "offline") && <MatchNotice status={status} link={link} />;
  if (game && result && !match && together) {
    return (
      <div class="page narrow">
        {notice}
        <together.FinalStandings game={game} result={result} rematch={rematch} alone />
      </div>
    );
  }
  if (!notice) return <PendingPage />;
  return <FailedPage offline={status.connection === "offline"}>{notice}</FailedPage>;
}
