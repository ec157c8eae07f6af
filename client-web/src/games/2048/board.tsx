import { useMemo, useRef, useState } from "preact/hooks";
import type { Direction } from "../../protocol/common";
import type { State } from "../../protocol/games/2048";
import { text } from "../../text";
import { Banner } from "../../ui/display/banner";
import { Confetti } from "../../ui/display/confetti";
import { Icon } from "../../ui/display/icon";
import { useTimeout } from "../../ui/hooks/timeout";
import { PuzzleMarks } from "../puzzle/marks";
import { boardColour, tileColours } from "./colours";
import { useLastMove } from "./last-move";
import { type Match2048, moveBetween, predict, type ShownMove, type ShownState } from "./predict";
import { text2048 } from "./text";
import { mergedCells, movingTiles, restingTiles, returningTiles, type Tile, valueAt } from "./tiles";

const winBannerMs = 5000;
/** The fastest autoplay, in moves a second, at which a move has the time for its whole animation, and for any. */
const fullAnimationSpeed = 4;
const animationSpeed = 15;

export function ending({ over, cells }: State): string | undefined {
  if (!over) return undefined;
  const canMove = cells.some((values, row) =>
    values.some((value, column) => value === 0 || value === values[column + 1] || value === cells[row + 1]?.[column]),
  );
  return canMove ? text2048.resigned : text2048.stuck;
}

/** True for a while after 2048 is first made, but not on returning to a match that had it already. */
function useJustWon(won: boolean): boolean {
  const [announced, setAnnounced] = useState(won);
  useTimeout(() => setAnnounced(won), winBannerMs, [won]);
  return won && !announced;
}

function describeMove(state: State): string[] {
  const { last, puzzle } = state;
  // Autoplay moves faster than anyone can listen.
  if (puzzle.autoplay) return [];
  if (!last) return puzzle.undone ? [text2048.undone, text2048.score(state.score)] : [];
  const merged = mergedCells(last).map((cell) => valueAt(state, cell));
  return [
    text2048.moved(text.directions[last.to]),
    ...(merged.length > 0 ? [text2048.merged(merged)] : []),
    text2048.added(valueAt(state, last.added), last.added[0] + 1, last.added[1] + 1),
    text2048.score(state.score),
  ];
}

/** The tiles, each with its motion from the board that was shown before. */
function useTiles(state: ShownState, recalled?: ShownMove): Tile[] {
  const shown = useRef<{ state: ShownState; last?: ShownMove }>();
  const { changes, undone, autoplay, speed } = state.puzzle;
  return useMemo(() => {
    const before = shown.current;
    const last = state.last ?? (before && moveBetween(before.state, state));
    shown.current = { state, last: last ?? recalled };
    if (!before) return restingTiles(state, "appear");
    if (last && !(autoplay && speed > animationSpeed)) return movingTiles(state, last);
    const undidOne = undone && changes === before.state.puzzle.changes + 1;
    return undidOne && before.last ? returningTiles(before.state, before.last) : restingTiles(state, "none");
  }, [changes, String(state.cells)]);
}

function Hint({ to }: { to: Direction }) {
  return (
    <div class="hint-2048" data-to={to} role="img" aria-label={text2048.hint(text.directions[to])}>
      <span class="hint-arrow">
        <Icon name={to} />
      </span>
    </div>
  );
}

function TileFace({ tile: { value, at, from, motion } }: { tile: Tile }) {
  const place = { "--row": at[0], "--column": at[1], "--from-row": from[0], "--from-column": from[1] };
  return (
    <div class="tile" data-motion={motion} style={{ ...place, "--digits": String(value).length }}>
      <span style={{ ...tileColours(value) }}>{value}</span>
    </div>
  );
}

/** What a screen reader gets in place of the tiles. */
function CellTable({ cells }: Pick<State, "cells">) {
  return (
    <div class="visually-hidden">
      <table aria-label={text2048.board}>
        <tbody>
          {cells.map((values, row) => (
            <tr key={row}>
              {values.map((value, column) => (
                <td key={column}>{value || text2048.emptyCell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Only the tiles run ahead of the server. A screen reader hears each move once, with its new tile. */
export function Board({ match, small }: { match: Match2048; small?: boolean }) {
  const { state, setup, pending, seat } = match;
  const { autoplay, speed } = state.puzzle;
  const predicted = predict(match);
  const justWon = useJustWon(state.won) && !state.over;
  const tiles = useTiles(predicted, useLastMove(state));
  const hint = state.puzzle.hint?.[0];
  const pace = autoplay ? Math.min(1, fullAnimationSpeed / speed) : 1;
  const change = hint ? [text2048.hint(text.directions[hint])] : describeMove(state);
  const news = [...change, justWon ? text2048.won : ending(state)];

  return (
    <>
      <div
        class="board-2048"
        style={{ "--size": setup.size, "--pace": pace, background: boardColour }}
        aria-hidden="true"
      >
        {state.cells.flat().map((_, index) => (
          <span key={index} class="tile-slot" />
        ))}
        {/* An animated move gets new elements, so it starts at once from where the last one would have ended. */}
        <div key={tiles[0]?.motion === "none" ? "still" : predicted.puzzle.changes} class="tiles">
          {tiles.map((tile, index) => (
            <TileFace key={index} tile={tile} />
          ))}
        </div>
      </div>
      {hint && pending.length === 0 && <Hint to={hint} />}
      <PuzzleMarks state={state} />
      {justWon && !small && <Banner>{text2048.won}</Banner>}
      {justWon && !small && seat !== null && <Confetti />}
      {!small && <CellTable cells={state.cells} />}
      <p class="visually-hidden" role="status">
        {news.join(" ")}
      </p>
    </>
  );
}
