import type { BoardView, Game } from "../../games/game";
import { raceFigure } from "../../games/measures";
import { boardOf, isRace, type Race } from "../../games/race";
import { findGame } from "../../games/registry";
import { useLoad } from "../../net/load";
import { isWaiting, type Match } from "../../net/match";
import { GameArch } from "../../ui/display/arch";
import { PlayerName } from "../../ui/display/player-name";
import { Rank } from "../../ui/display/rank";
import "./match-picture.css";

/** The height of a race board's caption, in widths of the board. */
const captionShare = 0.12;

function gridFor(boards: number) {
  const columns = Math.ceil(Math.sqrt(boards));
  return { columns, rows: Math.ceil(boards / columns) };
}

const aspectOf = (view: BoardView, match: Match) => view.aspect?.(match.setup) ?? 1;

/** The width over the height of a box that the picture would just fill. */
export function pictureAspect(view: BoardView, match: Match): number {
  if (!isRace(match) || isWaiting(match)) return aspectOf(view, match);
  const { columns, rows } = gridFor(match.state.boards.length);
  return columns / (rows * (1 / aspectOf(view, match) + captionShare));
}

/** One board that nobody can act on, as large as fits in its parent. */
export function FramedBoard({ view, match, small }: { view: BoardView; match: Match; small?: boolean }) {
  return (
    <div class="match-picture" style={{ "--aspect": aspectOf(view, match) }} inert={small}>
      <div class="screen">
        <view.Board match={match} small={small} />
      </div>
    </div>
  );
}

function RaceBoards({ game, view, race }: { game: Game; view: BoardView; race: Race }) {
  const { columns, rows } = gridFor(race.state.boards.length);
  return (
    <div class="match-picture">
      <ul
        class="race-grid"
        data-columns={columns}
        style={{ "--columns": columns, "--rows": rows, "--aspect": aspectOf(view, race) }}
      >
        {race.state.seats.map(({ rank, status, measures }, seat) => {
          const player = race.players[seat];
          return (
            <li key={seat} data-out={status === "left"}>
              <FramedBoard view={view} match={boardOf(race, seat)} small />
              <p>
                <Rank rank={rank} />
                {player && <PlayerName player={player} brief />}
                <strong>{raceFigure(game, measures)}</strong>
              </p>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface Props {
  match: Match;
  /** For a thumbnail: a picture only, with no keys, labels or news for a screen reader. */
  small?: boolean;
}

/** Draws any match with no seat: solo, an arena or a race. It fills its parent, which must have a size of its own. */
export function MatchPicture({ match, small }: Props) {
  const game = findGame(match.game);
  const loaded = useLoad(async () => ({ game, view: await game?.loadView() }), [game]).value;
  const view = loaded?.game === game ? loaded?.view : undefined;
  if (!game || !view) return <div class="match-picture" />;
  if (isWaiting(match)) {
    return (
      <div class="match-picture">
        <GameArch game={game} />
      </div>
    );
  }
  if (isRace(match)) return <RaceBoards key={match.id} game={game} view={view} race={match} />;
  return <FramedBoard key={match.id} view={view} match={match} small={small} />;
}
