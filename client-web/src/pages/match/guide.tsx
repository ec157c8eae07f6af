import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game, GameView } from "../../games/game";
import { knownGames, markKnown } from "../../games/settings";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { GameArch } from "../../ui/display/arch";
import { Icon } from "../../ui/display/icon";
import { usePageTitle } from "../../ui/navigation/router";
import { Help } from "./help";
import { matchText } from "./text";
import "./guide.css";

/** A game in a few lines, for somebody who has not played it. It stops nothing. */
export function Guide({ game, guide }: { game: Game; guide: string }) {
  if (useStore(knownGames).includes(game.id)) return null;
  const title = matchText.howToPlayGame(game.name);
  return (
    <section class="guide" aria-label={title}>
      <h2>{title}</h2>
      <p>{guide}</p>
      <Button quiet icon="cross" aria-label={matchText.understood} onClick={() => markKnown(game.id)} />
    </section>
  );
}

/** The same for a game that would not wait to be read about. Its match is asked for only once the game is known. */
export function Introduction({ game, view }: { game: Game; view: GameView }) {
  const start = useRef<HTMLButtonElement>(null);
  usePageTitle(game.name);
  useLayoutEffect(() => start.current?.focus({ preventScroll: true }), []);
  return (
    <div class="card introduction">
      <GameArch game={game} />
      <div class="stack">
        <h1>{matchText.howToPlayGame(game.name)}</h1>
        <p id="guide">{view.guide}</p>
        <Help view={view} label={matchText.keys} />
        <button
          ref={start}
          type="button"
          class="button primary"
          aria-describedby="guide"
          onClick={() => markKnown(game.id)}
        >
          <Icon name="play" />
          {matchText.start}
          <kbd>{text.keys.enter}</kbd>
        </button>
      </div>
    </div>
  );
}
