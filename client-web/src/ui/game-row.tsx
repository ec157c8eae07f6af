import type { ComponentChildren } from "preact";
import type { Game } from "../games/game";
import { GameArch } from "./arch";
import "./game-row.css";

interface Props {
  game: Game;
  href: string;
  title: ComponentChildren;
  detail: ComponentChildren;
  figure?: string;
}

/** One line of a `<ul class="game-rows">`: a game's picture, two lines of text and a number. */
export function GameRow({ game, href, title, detail, figure }: Props) {
  return (
    <li>
      <a class="game-row" href={href}>
        <GameArch game={game} />
        <span class="game-row-text">
          <bdi class="game-row-title">{title}</bdi>
          <span class="muted">{detail}</span>
        </span>
        <span class="figure">{figure}</span>
      </a>
    </li>
  );
}
