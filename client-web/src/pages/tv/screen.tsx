import type { Game, GameView } from "../../games/game";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import { useLoad } from "../../net/load";
import type { Match } from "../../net/match";
import type { ResultMessage } from "../../protocol/server";
import { formatNumber } from "../../text/format";
import { Avatar } from "../../ui/display/avatar";
import { Gauge } from "../../ui/display/gauge";
import { PlayerName } from "../../ui/display/player-name";
import { MatchPicture } from "../match/match-picture";
import { TimeLeft } from "../match/together/clocks";
import { standingsOf } from "../match/together/standings";
import { togetherText } from "../match/together/text";
import { Stakes } from "../stakes/panel";
import { Places } from "./leaders";
import { tvText } from "./text";

interface Props {
  match: Match;
  result?: ResultMessage;
  light: keyof typeof tvText.lights;
  note?: string;
}

function Light({ game, match, light }: Props & { game: Game }) {
  return (
    <p class="tv-light">
      <strong data-light={light}>{tvText.lights[light]}</strong> {useMatchTitle(game, match.variant)}
    </p>
  );
}

function Solo({ view, ...props }: Props & { game: Game; view: GameView }) {
  const { game, match, note } = props;
  const [player] = match.players;
  // Nothing is at stake in a replay or a house bot's run, which have a note.
  if (!note && view.run) {
    return (
      <div class="tv-run">
        <Light {...props} />
        <Stakes game={game} view={view} match={match} />
      </div>
    );
  }
  return (
    <div class="tv-run">
      <Light {...props} />
      <h2>{player && <PlayerName player={player} picture />}</h2>
      {note && <p class="tv-note">{note}</p>}
      <dl>
        <view.Gauges match={match} />
      </dl>
    </div>
  );
}

function Shared({ view, ...props }: Props & { game: Game; view: GameView }) {
  const { game, match, result } = props;
  const winners = result?.seats.filter(({ rank }) => rank === 1).map(({ player }) => player);
  const outcome = winners && (winners.length === 1 ? togetherText.final.wins(winners) : togetherText.final.draw);
  const alive = view.arena?.alive(match);
  const places = standingsOf(game, view, match)
    .sort((a, b) => a.rank - b.rank)
    .flatMap((standing) => {
      const player = match.players[standing.seat];
      return player ? { ...standing, player } : [];
    });
  return (
    <>
      <div class="tv-run">
        <Light {...props} />
        <h2>{outcome ?? tvText.players(match.players.length)}</h2>
        {winners?.length === 1 && winners.map((player) => <Avatar key={player.id} player={player} />)}
        {!result && (
          <dl>
            {alive !== undefined && <Gauge label={togetherText.alive}>{formatNumber(alive)}</Gauge>}
            <TimeLeft match={match} />
          </dl>
        )}
      </div>
      <section class="tv-leaders tv-standings" aria-label={togetherText.standings}>
        <Places places={places} />
      </section>
    </>
  );
}

/** A match's picture, with who plays it and how it stands. */
export function Screen(props: Props) {
  const { match, light } = props;
  const game = findGame(match.game);
  const view = useLoad(async () => game?.loadView(), []).value;
  const Panel = match.players.length === 1 ? Solo : Shared;
  return (
    <>
      <div class="tv-board-area" data-light={light}>
        <MatchPicture match={match} />
        {light === "replay" && (
          <p class="tv-stamp" aria-hidden="true">
            {tvText.lights.replay}
          </p>
        )}
      </div>
      {game && view && "Controls" in view && <Panel {...props} game={game} view={view} />}
    </>
  );
}
