import type { Move, State } from "../../../protocol/games/sokoban";
import { useStore } from "../../../state/store";
import type { Point } from "../../geometry";
import { type Ground, headingOf, isPush, stuckBoxes } from "../level";
import { warningsOn } from "../settings";
import { sokobanText } from "../text";

const words = sokobanText.reader;
/** Of a larger board, the table holds the part around the player. */
const mostLines = 30;

function linesAround(line: number, count: number): number[] {
  const length = Math.min(count, mostLines);
  const first = Math.max(0, Math.min(line - mostLines / 2, count - length));
  return Array.from({ length }, (_, index) => first + index);
}

export const nameMove = (move: Move): string => words.move(headingOf(move), isPush(move));

function lastChange({ puzzle: { played, undone } }: State): string {
  if (undone) return words.undone(undone.length);
  if (!played?.[0]) return "";
  return played.length === 1 ? `${nameMove(played[0])}.` : words.played(played.length);
}

/** `stuck` is undefined with the warnings off, when dead squares are plain floor too. */
export const nameSquare =
  (ground: Ground, player: number | undefined, boxes: Set<number>, stuck?: Set<number>) =>
  (square: number): string => {
    const onGoal = ground.isGoal(square);
    if (square === player) return onGoal ? words.playerOnGoal : words.player;
    if (boxes.has(square) && onGoal) return ground.setup.rule === "locking" ? words.lockedBox : words.boxOnGoal;
    if (boxes.has(square)) return stuck?.has(square) ? words.stuckBox : words.box;
    if (onGoal) return words.goal;
    if (stuck && ground.isDead(square)) return words.dead;
    if (ground.isFloor(square)) return words.floor;
    return ground.isWall(square) ? words.wall : words.outside;
  };

export function SquareTable({ ground, around, name }: { ground: Ground; around: Point; name(square: number): string }) {
  const columns = linesAround(around.x, ground.width);
  return (
    <table aria-label={words.board}>
      <thead>
        <tr>
          <th scope="col">{words.row}</th>
          {columns.map((x) => (
            <th key={x} scope="col">
              {x + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {linesAround(around.y, ground.height).map((y) => (
          <tr key={y}>
            <th scope="row">{y + 1}</th>
            {columns.map((x) => (
              <td key={x}>{name(ground.squareAt({ x, y }))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The board and its changes, for a screen reader. */
export function Reader({ ground, state }: { ground: Ground; state: State }) {
  const warn = useStore(warningsOn);
  const boxes = new Set(state.boxes);
  const stuck = warn ? stuckBoxes(ground, state) : undefined;
  const player = ground.pointOf(state.player);

  const news = [
    lastChange(state),
    words.place(player.y + 1, player.x + 1),
    words.progress(state.boxes.filter(ground.isGoal).length, boxes.size),
    stuck?.size && words.stuck,
    state.picked && words.picked(state.picked.reach.length),
    state.puzzle.hint && words.hint(state.puzzle.hint.map(nameMove)),
    state.solved && sokobanText.solved,
  ];
  return (
    <div class="visually-hidden sokoban-reader">
      <p role="status">{news.filter(Boolean).join(" ")}</p>
      <SquareTable ground={ground} around={player} name={nameSquare(ground, state.player, boxes, stuck)} />
    </div>
  );
}
