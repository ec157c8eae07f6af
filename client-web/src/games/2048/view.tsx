import type { Direction } from "../../protocol/common";
import type { Action, Setup, State } from "../../protocol/games/2048";
import { text } from "../../text";
import { ConfirmButton } from "../../ui/confirm-button";
import { Gauge } from "../../ui/gauge";
import { Icon } from "../../ui/icon";
import { arrowKeys, bindDirections, type DirectionKeys, useKeys, wasdKeys } from "../../ui/keys";
import { useSwipe } from "../../ui/swipe";
import type { GameView, Seat } from "../game";
import { moves, score } from "../measures";
import { PuzzleControls, puzzleKeyHelp } from "../puzzle/controls";
import { Board, ending, type Match2048 } from "./board";
import { text2048 } from "./text";
import { useLastMove } from "./trail";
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
  useKeys(bindDirections({ ...arrowKeys, ...wasdKeys, ...hjklKeys }, move, true));
  useSwipe(move);

  return (
    <PuzzleControls match={match} seat={seat} undoIsUnranked withoutRestart>
      {seat.startOver && (
        <ConfirmButton
          icon="again"
          label={text2048.startOver}
          question={state.score > 0 ? text2048.confirmStartOver(state.score) : undefined}
          onConfirm={seat.startOver}
        />
      )}
      <ConfirmButton
        icon="flag"
        label={text.match.end}
        question={state.score > 0 || !seat.startOver ? text2048.confirmEnd(state.score) : undefined}
        onConfirm={seat.resign}
      />
    </PuzzleControls>
  );
}

export const view: GameView<Setup, State, Action> = {
  Board,
  Gauges,
  Controls,
  ending,
  keyHelp: [{ does: text2048.slide, keys: ["arrows", "WASD", "HJKL"] }, ...puzzleKeyHelp],
  touchHelp: text2048.touchHelp,
};
