import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { api, request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { MatchRequest } from "../../net/match";
import { currentPlayer, ensurePlayer } from "../../net/player";
import type { MyMatchesBody, TournamentsBody } from "../../protocol/http";
import { useStore } from "../../state/store";
import { PendingPage } from "../../ui/display/states";
import { address, goTo, paths } from "../../ui/navigation/router";
import { keepWithVisit, keptWithVisit, visitId } from "../../ui/navigation/visit";
import type { InTournamentProps } from "../tournaments/in-tournament";
import { MatchChoice } from "./choice";
import { MatchPage } from "./page";

interface Props {
  game: Game;
  variant: string;
  /** Surrounds a match that counts for a tournament, or that could. */
  InTournament: FunctionComponent<InTournamentProps>;
}

/** The match that a visit has shown, and to whom. */
interface Shown {
  match: string;
  player?: string;
}

const keepShown = (match: string) => keepWithVisit("shown", { match, player: currentPlayer.value?.id } satisfies Shown);

/** The matches that the player may mean: the one that this visit showed, or else those with moves before any other. */
async function findMatches({ game, variant }: Props, own: Promise<MyMatchesBody>): Promise<string[]> {
  const finished = address.value.searchParams.get("result");
  // The view loads first, so that no countdown runs unseen.
  const [{ matches }, view] = await Promise.all([own, game.loadView()]);
  if (finished) return [finished];
  const unfinished = matches.filter(
    (match) => match.game === game.id && match.variant === variant && match.seats === 1,
  );
  const shown = keptWithVisit<Shown>("shown");
  const last = unfinished.find(({ id }) => id === shown?.match);
  // A guest's empty board must not hide the match of the account that they have since logged in to.
  if (last && (!last.untouched || shown?.player === currentPlayer.value?.id)) return [last.id];
  const played = unfinished.filter(({ untouched }) => !untouched);
  const ids = (played.length > 0 ? played : unfinished.slice(0, 1)).map(({ id }) => id);
  // An editor's work is kept apart from its matches, so any of them will do.
  return "Page" in view ? ids.slice(0, 1) : ids;
}

/** The running tournaments of this variant that the player has entered, or that their groups hold. */
async function findTournaments({ game, variant }: Props, own: Promise<MyMatchesBody>) {
  if (!(await own).in_tournament) return { now: "", tournaments: [] };
  const mine = await request<TournamentsBody>("GET", "/tournaments?whose=mine&phase=running&limit=100");
  const tournaments = mine.tournaments.filter(
    (one) => (one.me || one.group) && one.game === game.id && one.variants.includes(variant),
  );
  return { now: mine.now, tournaments };
}

function Play(props: Props) {
  const { game, variant, InTournament } = props;
  const { value, problem, reload } = useLoad(() => {
    const own = ensurePlayer().then(api.myMatches);
    return Promise.all([findMatches(props, own), findTournaments(props, own)]);
  }, []);
  const [chosen, choose] = useState<string>();
  if (!value) return <PendingPage problem={problem} />;

  function showAddress(result?: string): void {
    const path = result ? paths.result(game.id, variant, result) : paths.play(game.id, variant);
    if ((address.value.searchParams.get("result") ?? undefined) !== result)
      goTo(path, { replace: true, keepScroll: true });
  }
  function pageOf(match?: string) {
    // Another device may start a match before this one does, and that must not be ended.
    const request: MatchRequest = match
      ? { type: "join", match }
      : { type: "start", game: game.id, variant, replaces: "" };
    return <MatchPage request={request} onMatch={keepShown} onResult={showAddress} />;
  }

  const [found, { tournaments, now }] = value;
  const usual =
    found.length > 1 && !chosen ? (
      <MatchChoice game={game} variant={variant} matches={found} onChoose={choose} />
    ) : (
      pageOf(chosen ?? found[0])
    );
  if (tournaments.length === 0) return usual;
  return <InTournament {...{ tournaments, now, variant, usual, pageOf }} onEntered={reload} />;
}

/** Resumes the player's unfinished solo match of this variant, or else starts one. Its result has an address. */
export function PlayPage(props: Props) {
  useStore(address);
  return <Play key={visitId()} {...props} />;
}
