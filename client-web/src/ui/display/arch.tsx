import type { ComponentChildren } from "preact";
import type { Game } from "../../games/game";
import "./arch.css";

/** The hall's one motif: a doorway with something to see through it. */
export function Arch({ children }: { children: ComponentChildren }) {
  return (
    <span class="arch" aria-hidden="true">
      {children}
    </span>
  );
}

export function GameArch({ game }: { game: Game }) {
  return (
    <Arch>
      <svg class="arch-art" viewBox="0 0 200 220" aria-hidden="true">
        <game.Art />
      </svg>
    </Arch>
  );
}
