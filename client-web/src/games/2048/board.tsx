import { useEffect, useRef, useState } from "preact/hooks";
import type { Match } from "../../net/match";
import type { Action, Setup, State } from "../../protocol/games/2048";
import { text } from "../../text";
import { Banner } from "../../ui/banner";
import { boardColour, tileColours } from "./colours";
import { text2048 } from "./text";
import { mergedCells, movingTiles, restingTiles, type Tile, valueAt } from "./tiles";

export type Match2048 = Match<Setup, State, Action>;

const winBannerMs = 5000;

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
  useEffect(() => {
    const timer = setTimeout(() => setAnnounced(won), winBannerMs);
    return () => clearTimeout(timer);
  }, [won]);
  return won && !announced;
}

function describeMove(state: State): string[] {
  const { last } = state;
  if (!last) return [];
  const merged = mergedCells(last).map((cell) => valueAt(state, cell));
  return [
    text2048.moved(text.directions[last.to]),
    ...(merged.length > 0 ? [text2048.merged(merged)] : []),
    text2048.added(valueAt(state, last.added), last.added[0] + 1, last.added[1] + 1),
    text2048.score(state.score),
  ];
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

export function Board({ match: { state, setup } }: { match: Match2048 }) {
  const firstShown = useRef(state).current;
  const justWon = useJustWon(state.won) && !state.over;
  const tiles = state.last && state.moves !== firstShown.moves ? movingTiles(state, state.last) : restingTiles(state);
  const news = [...describeMove(state), justWon ? text2048.won : ending(state)];

  return (
    <>
      <div class="board-2048" style={{ "--size": setup.size, background: boardColour }} aria-hidden="true">
        {state.cells.flat().map((_, index) => (
          <span key={index} class="tile-slot" />
        ))}
        {/* Each move gets new elements, so its animation starts at once from where the last one would have ended. */}
        <div key={state.moves} class="tiles">
          {tiles.map((tile, index) => (
            <TileFace key={index} tile={tile} />
          ))}
        </div>
      </div>
      {justWon && <Banner>{text2048.won}</Banner>}
      <CellTable cells={state.cells} />
      <p class="visually-hidden" role="status">
        {news.join(" ")}
      </p>
    </>
  );
}
