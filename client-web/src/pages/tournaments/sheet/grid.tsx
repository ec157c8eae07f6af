import { useState } from "preact/hooks";
import type { Game } from "../../../games/game";
import { showMeasure } from "../../../games/measures";
import { queryOf } from "../../../net/api";
import type { Player } from "../../../protocol/common";
import type { SheetBody, Tournament, TournamentCell } from "../../../protocol/http";
import { text } from "../../../text";
import { formatNumber } from "../../../text/format";
import { Button } from "../../../ui/controls/button";
import { ConfirmDialog, type Question } from "../../../ui/controls/confirm-button";
import { Icon } from "../../../ui/display/icon";
import { labelledNames, PlayerName } from "../../../ui/display/player-name";
import { paths } from "../../../ui/navigation/router";
import { cellMeasures, describeMeasures, describeState, hasPoints } from "../figures";
import { VariantName } from "../names";
import { Place } from "../standings";
import { tournamentText } from "../text";

export type Row = SheetBody["rows"][number];

const words = tournamentText.sheet;

function addressOf(game: Game, variant: string, { state, match, running }: TournamentCell): string | undefined {
  const shown = state === "solved" ? match : (running ?? match);
  if (!shown) return undefined;
  if (game.hasEditor)
    return paths.play(game.id, variant) + queryOf({ machine: shown, unfinished: shown === running || undefined });
  return shown === running ? paths.watch(shown) : paths.replay(shown);
}

interface CellProps {
  game: Game;
  tournament: Tournament;
  variant: string;
  cell: TournamentCell;
}

function Cell({ game, tournament, variant, cell }: CellProps) {
  const { state, measures, tries } = cell;
  if (state === "untouched" && !cell.running) {
    return (
      <td data-state={state}>
        <span aria-hidden="true">–</span>
        <span class="visually-hidden">{tournamentText.cells.untouched}</span>
      </td>
    );
  }
  const href = addressOf(game, variant, cell);
  const Inside = href ? "a" : "div";
  const why = state !== "solved" && cell.unranked ? text.result.why[cell.unranked] : undefined;
  return (
    <td data-state={state}>
      <Inside href={href} title={state === "solved" ? describeMeasures(game, tournament, measures) : why}>
        {state === "solved" ? (
          <strong>
            <Icon name="tick" />
            <span class="visually-hidden">{describeState(cell)} </span>
            {cellMeasures(game, tournament)
              .map((measure) => showMeasure(measure, measures))
              .join(" · ")}
          </strong>
        ) : (
          <strong>{describeState(cell)}</strong>
        )}{" "}
        <small>{tournamentText.cells[tournament.format === "rounds" ? "matches" : "tries"](tries)}</small>
      </Inside>
    </td>
  );
}

interface Props {
  game: Game;
  tournament: Tournament;
  /** All of them, for the sums. */
  rows: Row[];
  shown: Row[];
  onRemove(player: Player): void;
}

/** Its names and headings stay in view while the cells scroll. */
export function Grid({ game, tournament, rows, shown, onRemove }: Props) {
  const { variants, name } = tournament;
  const [question, ask] = useState<Question>();
  const solvers = (column: number) => rows.filter(({ cells }) => cells[column]?.state === "solved").length;
  const confirmRemoval = (player: Player) =>
    ask({ text: words.confirmRemove(labelledNames([player])), label: words.remove, onConfirm: () => onRemove(player) });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="tournament-grid" aria-label={words.title(name)} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.leaderboard.player}</th>
            {variants.map((variant, column) => (
              <th key={variant} scope="col">
                <VariantName game={game} variant={variant} />{" "}
                <small>{words.solvedBy(solvers(column), rows.length)}</small>
              </th>
            ))}
            {hasPoints(tournament) && <th scope="col">{tournamentText.standings.points}</th>}
            <th scope="col">{text.leaderboard.rank}</th>
            <th scope="col">{words.remove}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ player, rank, points, cells }) => (
            <tr key={player.id}>
              <th scope="row">
                <PlayerName player={player} />
              </th>
              {cells.map((cell, column) => (
                <Cell
                  key={variants[column]}
                  game={game}
                  tournament={tournament}
                  variant={variants[column] ?? ""}
                  cell={cell}
                />
              ))}
              {hasPoints(tournament) && <td class="figure">{formatNumber(points)}</td>}
              <td>
                <Place rank={rank} />
              </td>
              <td>
                <Button
                  quiet
                  icon="cross"
                  aria-label={words.removeWhom(labelledNames([player]))}
                  onClick={() => confirmRemoval(player)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ConfirmDialog question={question} />
    </section>
  );
}
