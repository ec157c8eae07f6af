import type { ComponentChildren } from "preact";
import type { Game, Measure } from "../../games/game";
import type { Measures } from "../../protocol/common";
import { GameArch } from "./arch";
import "./game-row.css";

interface Figure {
  value: string;
  /** What it counts. */
  unit: string;
}

/** None if the result lacks that measure, as an unsolved puzzle does. */
export function figureOf(measure: Measure | undefined, measures: Measures | undefined): Figure | undefined {
  const value = measure && measures?.[measure.id];
  return measure && value !== undefined ? { value: measure.format(value), unit: measure.label } : undefined;
}

interface Props {
  game: Game;
  href: string;
  title: ComponentChildren;
  detail: ComponentChildren;
  figure?: Figure;
  /** A sentence below, across the whole row. */
  note?: string;
}

/** One line of a `<ul class="game-rows">`: a game's picture, two lines of text and a number. */
export function GameRow({ game, href, title, detail, figure, note }: Props) {
  return (
    <li>
      <a class="game-row" href={href}>
        <GameArch game={game} />
        <span class="game-row-text">
          <bdi class="game-row-title">{title}</bdi>
          <span class="muted">{detail}</span>
        </span>
        {figure && (
          <span class="game-row-figure">
            <span class="figure">{figure.value}</span> <span class="muted">{figure.unit}</span>
          </span>
        )}
        {note && <span class="muted game-row-note">{note}</span>}
      </a>
    </li>
  );
}
