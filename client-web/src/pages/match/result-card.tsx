import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { useMatchTitle } from "../../games/variants";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { GameArch } from "../../ui/display/arch";
import { Confetti } from "../../ui/display/confetti";
import { useKeys } from "../../ui/input/keys";
import "./result.css";

/** A key or tap meant for the last moment of play must not start the next match. */
const guardMs = 300;

export function PlayOn({ label, onPlay }: { label: string; onPlay(): void }) {
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => {
    if (ready) return;
    const timer = setTimeout(() => setReady(true), guardMs);
    return () => clearTimeout(timer);
  }, [ready]);

  function play(): void {
    if (!ready) return;
    setReady(false);
    onPlay();
  }
  useKeys({ Enter: { press: play } });

  return (
    <Button primary aria-disabled={!ready} onClick={play}>
      {label}
      <kbd>{text.keys.enter}</kbd>
    </Button>
  );
}

interface Props {
  game: Game;
  variant: string;
  celebrate: boolean;
  /** There is no board beside it, so it names the game itself. */
  alone?: boolean;
  /** Said under the game's name, when `alone`. */
  note?: string;
  children: ComponentChildren;
}

/** The frame of any result, solo or of several seats. It takes the focus, so that a screen reader starts there. */
export function ResultCard({ game, variant, celebrate, alone, note, children }: Props) {
  const title = useMatchTitle(game, variant);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <>
      {celebrate && !alone && <Confetti />}
      <section ref={card} class="card result" data-celebrate={celebrate} tabIndex={-1} aria-label={text.result.label}>
        {alone && (
          <div class="result-game">
            <GameArch game={game} />
            <h1>{title}</h1>
            {note && <p class="muted">{note}</p>}
          </div>
        )}
        {children}
      </section>
    </>
  );
}
