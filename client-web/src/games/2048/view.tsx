import type { Direction } from "../../protocol/common";
import type { Action, Setup, State } from "../../protocol/games/2048";
import type { Sound } from "../../sound/cues";
import { text } from "../../text";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Gauge } from "../../ui/display/gauge";
import { Icon } from "../../ui/display/icon";
import { arrowKeys, bindDirections, type DirectionKeys, wasdKeys } from "../../ui/input/keys";
import { useSwipe } from "../../ui/input/swipe";
import { ArrowButtons } from "../arrow-buttons";
import type { GameView, Seat } from "../game";
import { useGameKeys } from "../keys";
import { moves, score } from "../measures";
import { PuzzleControls, puzzleKeyHelp } from "../puzzle/controls";
import { Board, ending } from "./board";
import { useLastMove } from "./last-move";
import { type Match2048, predict } from "./predict";
import { text2048 } from "./text";
import { mergedCells, valueAt } from "./tiles";
import "./2048.css";

const hjklKeys: DirectionKeys = { KeyH: "left", KeyJ: "down", KeyK: "up", KeyL: "right" };

function Gauges({ match: { state } }: { match: Match2048 }) {
  const last = useLastMove(state);
  return (
    <>
      <Gauge label={score.label}>{score.format(state.score)}</Gauge>
      <Gauge label={moves.label}>
        {moves.format(state.moves)}
        {last && (
          <span class="last-direction" role="img" aria-label={text2048.lastMove(text.directions[last.to])}>
            <Icon name={last.to} />
          </span>
        )}
      </Gauge>
    </>
  );
}

function Controls({ match, seat }: { match: Match2048; seat: Seat<Action> }) {
  const { state } = match;
  const move = (to: Direction) => seat.send({ kind: "move", to });
  useGameKeys(bindDirections({ ...arrowKeys, ...wasdKeys, ...hjklKeys }, move, true));
  useSwipe(move);
  const points = state.puzzle.ranked ? text2048.pointsStand(state.score) : text2048.pointsUnranked(state.score);

  return (
    <>
      <ArrowButtons onPress={move} />
      <PuzzleControls match={match} seat={seat} blocked={text2048.blocked} undoIsUnranked withoutRestart>
        {seat.startOver && (
          <ConfirmButton
            icon="again"
            label={text2048.startOver}
            question={state.score > 0 ? text2048.confirmStartOver(points) : undefined}
            onConfirm={seat.startOver}
          />
        )}
        <ConfirmButton
          icon="flag"
          label={text.match.end}
          question={state.score > 0 || !seat.startOver ? text2048.confirmEnd(points) : undefined}
          onConfirm={seat.resign}
        />
      </PuzzleControls>
    </>
  );
}

/** The larger the tile that is made, the higher it rings. */
function sound(earlier: Match2048, match: Match2048): Sound | undefined {
  const [before, state] = [predict(earlier), predict(match)];
  if (state.won && !before.won) return { cue: "win" };
  if (state.puzzle.changes === before.puzzle.changes) return undefined;
  if (!state.last) return { cue: "undo" };
  const largest = Math.max(0, ...mergedCells(state.last).map((cell) => valueAt(state, cell)));
  return largest > 0 ? { cue: "merge", raise: 2 * Math.log2(largest / 4) } : { cue: "move" };
}

export const view: GameView<Setup, State, Action> = {
  Board,
  Gauges,
  Controls,
  ending,
  won: ({ won }) => won,
  sound,
  run: ({ state }) => ({ score: state.score, elapsed: state.moves, ranked: state.puzzle.ranked }),
  guide: text2048.guide,
  raceGuide: text2048.raceGuide,
  keyHelp: [{ does: text2048.slide, keys: ["arrows", "WASD", "HJKL"] }, ...puzzleKeyHelp],
  touchHelp: text2048.touchHelp,
};
