import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { type MatchRequest, useMatch } from "../../net/match";
import { ensurePlayer } from "../../net/player";
import { text } from "../../text";
import { Failure, Loading } from "../../ui/states";
import { NotFoundPage } from "../not-found";
import { Cabinet } from "./cabinet";
import { MatchNotice } from "./notice";
import { Result } from "./result";

function MatchPage({ request }: { request: MatchRequest }) {
  const [status, link] = useMatch(request);
  const { match, result, problem } = status;
  const gameId = (match ?? result)?.game;
  const game = findGame(gameId);
  const view = useLoad(async () => game?.loadView(), [game]);

  if (problem === "unknown_match") return <NotFoundPage hint={text.problems.unknown_match} />;
  if (problem === "unknown_variant") return <NotFoundPage hint={text.problems.unknown_variant} />;
  if (gameId && !game) return <NotFoundPage hint={text.problems.unknown_game} />;
  if (game && match && view.value) {
    if ("Page" in view.value) return <view.value.Page match={match} status={status} link={link} />;
    return <Cabinet key={match.id} game={game} view={view.value} match={match} status={status} link={link} />;
  }

  function withoutBoard() {
    if (view.problem) return <Failure problem={view.problem} />;
    if (game && result && !match) {
      const { variant } = result;
      const playAgain = () => link.ask({ type: "start", game: game.id, variant });
      return <Result game={game} result={result} playAgain={request.type === "watch" ? undefined : playAgain} alone />;
    }
    return problem || status.connection === "offline" ? <MatchNotice status={status} link={link} /> : <Loading />;
  }
  return <div class="page narrow">{withoutBoard()}</div>;
}

/** Resumes the player's unfinished match of this variant, or else starts one. */
async function chooseMatch(game: Game, variant: string): Promise<MatchRequest> {
  // The view loads first, so that no countdown runs unseen.
  const [{ matches }] = await Promise.all([ensurePlayer().then(api.myMatches), game.loadView()]);
  const unfinished = matches.find((match) => match.game === game.id && match.variant === variant);
  return unfinished ? { type: "join", match: unfinished.id } : { type: "start", game: game.id, variant };
}

export function PlayPage({ game, variant }: { game: Game; variant: string }) {
  const { value: request, problem } = useLoad(() => chooseMatch(game, variant), []);
  if (request) return <MatchPage request={request} />;
  return <div class="page narrow">{problem ? <Failure problem={problem} /> : <Loading />}</div>;
}

export function WatchPage({ id }: { id: string }) {
  return <MatchPage request={{ type: "watch", match: id }} />;
}
